(* Calls: count the ways to give change, directly and with continuations. *)
let rec ways amount = function
  | [] -> 0
  | coin :: rest as coins ->
    if amount = 0 then 1
    else if amount < 0 then 0
    else ways (amount - coin) coins + ways amount rest

let rec ways_then amount coins k = match coins with
  | _ when amount = 0 -> k 1
  | coin :: rest when amount > 0 ->
    ways_then (amount - coin) coins (fun a -> ways_then amount rest (fun b -> k (a + b)))
  | _ -> k 0

let () =
  let coins = [50; 20; 10; 5; 2; 1] in
  Printf.printf "%d %d\n" (ways 205 coins) (ways_then 170 coins Fun.id)
