(* Loops over arrays: heat spreading through a plate, and a sieve. *)
let size = 64

let spread plate =
  for i = 1 to size - 2 do
    let above = plate.(i - 1) and row = plate.(i) and below = plate.(i + 1) in
    for j = 1 to size - 2 do
      row.(j) <- 0.25 *. (above.(j) +. below.(j) +. row.(j - 1) +. row.(j + 1))
    done
  done

let primes limit =
  let composite = Bytes.make limit 'n' and count = ref 0 in
  for n = 2 to limit - 1 do
    if Bytes.get composite n = 'n' then begin
      incr count;
      let multiple = ref (n * n) in
      while !multiple < limit do
        Bytes.set composite !multiple 'y';
        multiple := !multiple + n
      done
    end
  done;
  !count

let () =
  let plate = Array.init size (fun i -> Array.make size (if i = 0 then 100. else 1.)) in
  for _ = 1 to 400 do spread plate done;
  Printf.printf "%.6f %d\n" plate.(9).(9) (primes 1_000_000)
