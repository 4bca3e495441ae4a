-- Allocation, strings and coroutines: write records as text, and parse them.
local function lines(count)
  return coroutine.wrap(function()
    for i = 1, count do
      coroutine.yield("town" .. i * 7 % 53 .. ",item" .. i % 11 .. "," .. i % 1000 .. ",")
    end
  end)
end

local function fields(line)
  local found, start = {}, 1
  for i = 1, #line do
    if line:byte(i) == 44 then
      found[#found + 1] = line:sub(start, i - 1)
      start = i + 1
    end
  end
  return table.unpack(found)
end

local towns = {}
for line in lines(50000) do
  local town, item, amount = fields(line)
  local sales = towns[town] or {}
  sales[#sales + 1] = {item = item, amount = tonumber(amount)}
  towns[town] = sales
end

local total = 0
for town, sales in pairs(towns) do
  for _, sale in ipairs(sales) do total = total + sale.amount * #sale.item + #town end
end
print(total)
