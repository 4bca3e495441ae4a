-- Reach every opcode, and each way in and out of the interpreter's loop.  A port
-- must print what the untouched build prints.
local function show(...) print(select("#", ...), ...) end

local events = {}
for name in ([[add sub mul div mod pow idiv band bor bxor shl shr unm bnot concat
               len eq lt le call close index newindex]]):gmatch("%a+") do
  events["__" .. name] = function()
    if coroutine.isyieldable() then coroutine.yield(name) end
    return name
  end
end
local object, other = setmetatable({}, events), setmetatable({}, events)

-- Each operator, on each kind of operand, in registers and as constants.
local function operators()
  local operands = {7, -3, 0, 2.5, 4.0, "8", true, object, other}
  local forms = {"-a", "~a", "not a", "#a", "a[1]", "a.x", "a[b]", "a(b)", "a:m()"}
  for operator in ("+ - * / % ^ // & | ~ << >> .. == ~= < <= > >= and or"):gmatch("%S+") do
    for _, form in ipairs {"a ? b", "a ? 2", "2 ? a", "a ? 1.5", "a ? 100000", "a ? 'k'"} do
      forms[#forms + 1] = form:gsub("?", {["?"] = operator})
    end
  end
  for _, form in ipairs(forms) do
    local f = load("local a, b = ... local c = " .. form .. " return c", "=form")
    for _, a in ipairs(operands) do
      for _, b in ipairs(operands) do
        local ok, result = pcall(f, a, b)
        show(form, ok, type(result) == "table" and "table" or result)
      end
    end
  end
end

local function statements(...)
  local a, b, c, d, e = nil, false, true, 1.0, {...}
  object.x, object[1], object[d], Global, e[1], e.y, e[c] = 1, 2, 3, 4, 5, 6, 7
  for i = 10, 1, -4 do show(i, a, b, Global) end
  for x = 0.5, 1.5, 0.5 do show(x, ...) end
  for _ = 1, 0 do show("never") end
  for key, value in next, {1, 2}, nil, object do show(key, value) end
  for i = 1, 3 do
    local guard <close> = object
    local function bump() a = i end
    if i == 2 then goto continue end
    bump()
    ::continue::
  end
  local guard <close> = other
  return a, ...
end

local function deep(n, ...)
  if n == 0 then return select("#", ...) end
  return 1 + deep(n - 1, n % 2, select(2, ...))
end
local function loop(n) if n == 0 then return tostring(n) end return loop(n - 1) end

local function everything()
  show(statements(1, nil, 3))
  show(deep(5000, 1, 2), loop(20000), (function() end)())
  show(pcall(error, "thrown"))
  show(table.concat({("abc"):gsub(".", function(c) return c:upper() end)}))
end

operators()
everything()

-- Every metamethod yields, and the instruction is resumed.
for _, body in ipairs {operators, everything} do
  for event in coroutine.wrap(body) do show(event) end
end

for _, mask in ipairs {"c", "r", "l", "", "crl"} do
  local trace = 0
  debug.sethook(function(event, line)
    trace = (trace * 31 + #event + (line or 0)) % 1000000007
  end, mask, mask == "" and 7 or 0)
  everything()
  debug.sethook()
  show(mask, trace)
end

-- So many constants that they need extra arguments.
local constants = {}
for i = 1, 140000 do constants[i] = i + 0.5 end
show(load("return {" .. table.concat(constants, ",") .. "}")()[139999])
show(loop(3000000), pcall(deep, 1000000))
