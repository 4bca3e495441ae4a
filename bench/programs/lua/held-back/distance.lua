-- Integer loops over arrays: edit distances, and a checksum of bit operations.
local seed = 7
local function word(length)
  local letters = {}
  for i = 1, length do
    seed = (seed * 1103515245 + 12345) & 0x7fffffff
    letters[i] = seed >> 16 & 3
  end
  return letters
end

local function distance(a, b)
  local row = {}
  for j = 1, #b + 1 do row[j] = j - 1 end
  for i = 1, #a do
    local corner, letter = row[1], a[i]
    row[1] = i
    for j = 1, #b do
      local best = corner
      corner = row[j + 1]
      if letter ~= b[j] then
        if corner < best then best = corner end
        if row[j] < best then best = row[j] end
        best = best + 1
      end
      row[j + 1] = best
    end
  end
  return row[#b + 1]
end

local sum = 0
for _ = 1, 70 do sum = (sum << 3 ~ distance(word(200), word(200))) % 1000003 end
print(sum)
