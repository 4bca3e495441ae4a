(* Allocation, through the library's maps and sets: shortest paths. *)
module Distances = Map.Make (Int)
module Frontier = Set.Make (struct
    type t = int * int
    let compare (a, b : t) (c, d) = if a <> c then a - c else b - d
  end)

let towns = 3000
let roads town = List.init 4 (fun k -> ((town * (k + 2) + k + 1) mod towns, 1 + town * k mod 17))

let rec explore known frontier = match Frontier.min_elt_opt frontier with
  | None -> known
  | Some (distance, town as nearest) ->
    let frontier = Frontier.remove nearest frontier in
    if Distances.mem town known then explore known frontier
    else
      List.fold_left (fun set (next, length) -> Frontier.add (distance + length, next) set)
        frontier (roads town)
      |> explore (Distances.add town distance known)

let () =
  for start = 1 to 40 do
    let known = explore Distances.empty (Frontier.singleton (0, start)) in
    Printf.printf "%d\n" (Distances.fold (fun _ -> ( + )) known 0)
  done
