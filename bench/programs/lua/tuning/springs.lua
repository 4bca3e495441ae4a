-- Floating point and fields: a chain of masses joined by springs.
local masses = {}
for i = 1, 50 do masses[i] = {x = i + i % 3 / 4, y = i % 5 / 8, vx = 0.0, vy = 0.0} end

local function step(dt)
  for i = 2, #masses do
    local a, b = masses[i - 1], masses[i]
    local dx, dy = b.x - a.x, b.y - a.y
    local pull = (1 - 1 / math.sqrt(dx * dx + dy * dy)) * dt
    a.vx, a.vy = a.vx + dx * pull, a.vy + dy * pull
    b.vx, b.vy = b.vx - dx * pull, b.vy - dy * pull
  end
  for _, m in ipairs(masses) do
    m.x, m.y = m.x + m.vx * dt, m.y + m.vy * dt
  end
end

for _ = 1, 13000 do step(0.002) end
print(string.format("%.4f %.4f", masses[1].x, masses[50].y))
