-- Allocation: a persistent search tree, which copies the path to each key.
local function insert(tree, key, rank)
  if not tree then return {key = key, rank = rank} end
  if key == tree.key then return tree end
  local near, far = "left", "right"
  if key > tree.key then near, far = far, near end
  local child = insert(tree[near], key, rank)
  local copy = {key = tree.key, rank = tree.rank, [near] = child, [far] = tree[far]}
  if child.rank <= copy.rank then return copy end
  copy[near] = child[far]
  return {key = child.key, rank = child.rank, [near] = child[near], [far] = copy}
end

local function depth(tree)
  return tree and 1 + math.max(depth(tree.left), depth(tree.right)) or 0
end

local seed, total = 1, 0
for _ = 1, 55 do
  local tree
  for _ = 1, 700 do
    seed = seed * 48271 % 2147483647
    tree = insert(tree, seed % 4096, seed >> 12)
  end
  total = total + depth(tree)
end
print(total)
