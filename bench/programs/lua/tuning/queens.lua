-- Recursive calls and array accesses: count the ways to place the queens.
local size = 10
local columns, rising, falling = {}, {}, {}

local function place(row)
  if row > size then return 1 end
  local ways = 0
  for column = 1, size do
    local up, down = row + column, row - column + size
    if not (columns[column] or rising[up] or falling[down]) then
      columns[column], rising[up], falling[down] = true, true, true
      ways = ways + place(row + 1)
      columns[column], rising[up], falling[down] = false, false, false
    end
  end
  return ways
end

local function paths(across, down)
  if across == 0 or down == 0 then return 1 end
  return paths(across - 1, down) + paths(across, down - 1)
end

local ways = 0
for _ = 1, 5 do ways = ways + place(1) end
print(ways, paths(11, 11))
