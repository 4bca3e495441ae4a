(* Allocation and pattern matching: differentiate and simplify a formula. *)
type term = X | Number of int | Add of term * term | Mul of term * term

let add a b = match a, b with
  | Number 0, t | t, Number 0 -> t
  | Number m, Number n -> Number (m + n)
  | _ -> Add (a, b)

let mul a b = match a, b with
  | Number 0, _ | _, Number 0 -> Number 0
  | Number 1, t | t, Number 1 -> t
  | _ -> Mul (a, b)

let rec derive = function
  | X -> Number 1
  | Number _ -> Number 0
  | Add (a, b) -> add (derive a) (derive b)
  | Mul (a, b) -> add (mul (derive a) b) (mul a (derive b))

let rec value x = function
  | X -> x
  | Number n -> n
  | Add (a, b) -> value x a + value x b
  | Mul (a, b) -> value x a * value x b land 0xffffff

let rec product n = if n = 0 then X else Mul (Add (X, Number n), product (n - 1))

let () =
  let total = ref 0 in
  for x = 1 to 140 do
    total := !total + value x (derive (derive (derive (derive (product 9)))))
  done;
  Printf.printf "%d\n" !total
