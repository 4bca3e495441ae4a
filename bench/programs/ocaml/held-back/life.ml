(* Integer loops and methods: the game of life on a torus. *)
let side = 48

class board = object (self)
  val mutable cells = Array.init (side * side) (fun i -> (i * i / 7 + i / 5) land 1)

  method neighbours x y =
    let count = ref 0 in
    for dy = side - 1 to side + 1 do
      let row = (y + dy) mod side * side in
      for dx = side - 1 to side + 1 do
        count := !count + cells.(row + (x + dx) mod side)
      done
    done;
    !count

  method step =
    cells <- cells |> Array.mapi (fun i alive ->
        match self#neighbours (i mod side) (i / side) with 3 -> 1 | 4 -> alive | _ -> 0)

  method population = Array.fold_left ( + ) 0 cells
end

let () =
  let board = new board and total = ref 0 in
  for _ = 1 to 150 do
    board#step;
    total := !total + board#population
  done;
  Printf.printf "%d\n" !total
