(* Calls of closures, and exceptions: a calculator made of parser combinators. *)
exception Mismatch

let char test text at =
  if at < String.length text && test text.[at] then (text.[at], at + 1) else raise Mismatch
let return value _ at = (value, at)
let ( >>= ) p f text at = let value, next = p text at in f value text next
let ( <|> ) p q text at = try p text at with Mismatch -> q text at
let symbol c = char (fun d -> c == d)

let digit = char (fun c -> c >= '0' && c <= '9') >>= fun c -> return (Char.code c - 48)

let chain item separator combine =
  let rec more left =
    (separator >>= fun _ -> item >>= fun right -> more (combine left right)) <|> return left in
  item >>= more

let number = chain digit (return ' ') (fun a b -> 10 * a + b)
let rec sum text = chain product (symbol '+') ( + ) text
and product text = chain atom (symbol '*') (fun a b -> a * b mod 9973) text
and atom text =
  (number <|> (symbol '(' >>= fun _ -> sum >>= fun v -> symbol ')' >>= fun _ -> return v)) text

let rec formula depth n =
  if depth = 0 then string_of_int (n * 37 mod 1000)
  else Printf.sprintf "(%s%c%s)" (formula (depth - 1) (2 * n))
      (if n mod 3 = 0 then '*' else '+') (formula (depth - 1) (2 * n + 1))

let () =
  let text = formula 9 1 and total = ref 0 in
  for _ = 1 to 190 do total := !total + fst (sum text 0) done;
  Printf.printf "%d\n" !total
