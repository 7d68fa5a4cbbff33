-- Lays the document out for typst, with the functions that paper.typ defines.

local POINTS_PER_PIXEL = 0.6

local function wrapped(open, blocks, close)
  local all = pandoc.Blocks(pandoc.RawBlock("typst", open))
  all:extend(blocks)
  all:insert(pandoc.RawBlock("typst", close))
  return all
end

function Image(image)
  local pixels = tonumber(image.attributes.width)
  image.attributes = pixels and { width = pixels * POINTS_PER_PIXEL .. "pt" } or {}
  return { pandoc.RawInline("typst", "#fitted["), image, pandoc.RawInline("typst", "];") }
end

-- A link to a neighbouring file or an anchor leads nowhere on paper.
function Link(link)
  return link.target:match("^https?://") and link or link.content
end

function Table(table)
  for _, column in ipairs(table.colspecs) do
    column[2] = nil
  end
  return wrapped("#narrowed[", { table }, "]")
end

function Div(div)
  if div.classes:includes("part") then
    return wrapped("#pagebreak(weak: true)", div.content, "")
  elseif div.classes:includes("cell") or div.classes:includes("prose") then
    return div.content -- in a block of its own, a heading could end a page
  elseif div.classes:includes("row") then
    local items = pandoc.Blocks({})
    for _, item in ipairs(div.content) do
      items:extend(wrapped("[", { item }, "],"))
    end
    return wrapped("#side-by-side(", items, ")")
  end
end
