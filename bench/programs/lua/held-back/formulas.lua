-- Calls: formulas as objects, evaluated through methods and through closures.
local function class()
  local methods = {}
  methods.__index = methods
  return methods
end

local Variable, Sum, Choice = class(), class(), class()
function Variable:value(x) return x + self.offset end
function Sum:value(x) return (self.left:value(x) + self.right:value(x)) % 1009 end
function Choice:value(x)
  if self.left:value(x) > 500 then return x end
  return self.right:value(x + 1)
end

function Variable:compile()
  local offset = self.offset
  return function(x) return x + offset end
end
function Sum:compile()
  local left, right = self.left:compile(), self.right:compile()
  return function(x) return (left(x) + right(x)) % 1009 end
end
function Choice:compile()
  local left, right = self.left:compile(), self.right:compile()
  return function(x) return left(x) > 500 and x or right(x + 1) end
end

local function formula(depth, n)
  if depth == 0 then return setmetatable({offset = n % 97}, Variable) end
  local node = {left = formula(depth - 1, n * 3 + 1), right = formula(depth - 1, n + 5)}
  return setmetatable(node, n % 3 == 0 and Choice or Sum)
end

local tree = formula(8, 1)
local compiled, sum = tree:compile(), 0
for x = 1, 5000 do sum = sum + tree:value(x % 400) + compiled(x % 300) end
print(sum)
