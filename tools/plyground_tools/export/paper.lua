-- Lays the document out for typst, with the functions that paper.typ defines.

local ENDINGS = { ["image/svg+xml"] = "svg", ["application/pdf"] = "pdf" }
local pictures = 0

local function raw(text)
  return pandoc.RawInline("typst", text)
end

local function wrapped(open, blocks, close)
  local all = pandoc.Blocks(pandoc.RawBlock("typst", open))
  all:extend(blocks)
  all:insert(pandoc.RawBlock("typst", close))
  return all
end

-- Every text reaches typst as a string, in which nothing is markup.
local function quoted(text)
  local escaped = text:gsub('[\0-\31\127"\\]', function(character)
    local is_unprintable = not character:match('["\\\n\t]')
    return string.format("\\u{%x}", is_unprintable and 0xFFFD or character:byte())
  end)
  return '"' .. escaped .. '"'
end

local function as_strings(inlines)
  local result, words = pandoc.Inlines({}), pandoc.List()
  local function end_run()
    local text = table.concat(words)
    if text ~= "" then
      result:insert(raw("#" .. quoted(text) .. ";"))
    end
    words = pandoc.List()
  end
  for _, inline in ipairs(inlines) do
    if inline.tag == "Str" then
      words:insert(inline.text)
    elseif inline.tag == "Space" or inline.tag == "SoftBreak" then
      words:insert(" ")
    else
      end_run()
      result:insert(inline.tag == "LineBreak" and raw("#linebreak();") or inline)
    end
  end
  end_run()
  return result
end

-- The size of an SVG picture's smallest letters, as a share of the picture's width.
local function smallest_letters(svg)
  local width = tonumber(svg:match("<svg[^>]-%swidth=['\"]([%d.]+)['\"]"))
  local smallest = math.huge
  for size in svg:gmatch("font%-size=['\"]([%d.]+)['\"]") do
    smallest = math.min(smallest, tonumber(size))
  end
  return width and width > 0 and smallest > 0 and smallest < math.huge and smallest / width
end

local function picture(image)
  local is_read, mime_type, contents = pcall(pandoc.mediabag.fetch, image.src)
  if not is_read then
    mime_type, contents = "", ""
  end
  pictures = pictures + 1
  -- Typst tells the other formats from their content.
  local name = string.format("picture-%d.%s", pictures, ENDINGS[mime_type] or "data")
  local file = assert(io.open(name, "wb"))
  assert(file:write(contents))
  assert(file:close())
  local pixels = tonumber(((image.attributes.width or ""):gsub("px$", "")))
  local letters = mime_type == "image/svg+xml" and smallest_letters(contents)
  return raw(
    string.format(
      '#picture("%s", pixels: %s, letters: %s, alt: %s);',
      name,
      pixels and pixels > 0 and pixels or "none",
      letters or "none",
      quoted(pandoc.utils.stringify(image.caption))
    )
  )
end

local layout = {}

layout.Inlines = as_strings

function layout.Code(code)
  return raw("#raw(" .. quoted(code.text) .. ");")
end

function layout.CodeBlock(code)
  local language = code.classes[1] and quoted(code.classes[1]) or "none"
  return pandoc.RawBlock("typst", "#raw(block: true, lang: " .. language .. ", " .. quoted(code.text) .. ")")
end

function layout.Quoted(quotation)
  return pandoc.Inlines(raw("“")) .. quotation.content .. pandoc.Inlines(raw("”"))
end

-- An id would become a label, and typst refuses some of those.
function layout.Header(header)
  return pandoc.Header(header.level, header.content)
end

-- Unicode's marks for the start of a text with a direction of its own.
local ISOLATES = { ltr = "\u{2066}", rtl = "\u{2067}", auto = "\u{2068}" }

function layout.Span(span)
  local isolate = ISOLATES[(span.attributes.dir or ""):lower()]
  if isolate then
    span.content = pandoc.Inlines(raw(isolate)) .. span.content .. pandoc.Inlines(raw("\u{2069}"))
  end
  return span.classes:includes("mark") and pandoc.Span(span.content, { class = "mark" }) or span.content
end

function layout.Table(table)
  for _, column in ipairs(table.colspecs) do
    column[2] = nil
  end
  local caption = table.caption.long
  table.identifier, table.caption = "", pandoc.Caption()
  return caption .. wrapped("#narrowed[", { table }, "]")
end

function layout.Figure(figure)
  return figure.content .. figure.caption.long
end

local function as_arguments(blocks)
  local items = pandoc.Blocks({})
  for _, item in ipairs(blocks) do
    items:extend(wrapped("[", { item }, "],"))
  end
  return items
end

function layout.Div(div)
  local direction = (div.attributes.dir or ""):lower()
  if direction == "rtl" or direction == "ltr" then
    return wrapped("#[#set text(dir: " .. direction .. ")", div.content, "]")
  elseif div.classes:includes("part") then
    return wrapped("#pagebreak(weak: true)", div.content, "")
  elseif div.classes:includes("ply-verdict") then
    return wrapped("#verdict[", div.content, "]")
  elseif div.classes:includes("view") then
    return wrapped("#together[", div.content, "]")
  elseif div.classes:includes("question") then
    return wrapped("#question[", div.content, "]")
  elseif div.classes:includes("row") then
    return wrapped("#side-by-side(", as_arguments(div.content), ")")
  elseif div.classes:includes("halves") then
    return wrapped("#halves(", as_arguments(div.content), ")")
  end
end

-- In a block of its own, a heading could end a page. Only a row's items must stay whole.
local function unwrapped(div)
  return div.content
end

-- With dir="auto", the first letter decides. Those of Hebrew and Arabic start with these bytes.
local function decided(div)
  if div.attributes.dir == "auto" then
    local first = pandoc.utils.stringify(div):match("[%a\xC3-\xE1\xE3-\xEF]") or ""
    div.attributes.dir = first:match("[\xD6-\xDF]") and "rtl" or "ltr"
  end
  return div
end

return { { Image = picture, Div = decided }, layout, { Div = unwrapped } }
