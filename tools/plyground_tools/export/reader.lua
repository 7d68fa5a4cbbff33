-- A pandoc reader for the JSON that export and submit make of their notebooks.

local prose_lua = dofile(pandoc.path.directory(PANDOC_SCRIPT_FILE) .. "/prose.lua")
local STARTS_SLIDE = { slide = true, subslide = true }
local HTML_TAGS = {}
for name in ([[a abbr b big blockquote br caption center cite code col colgroup dd del details div dl
  dt em figcaption figure font h1 h2 h3 h4 h5 h6 hr i iframe img ins kbd li mark ol p pre q s samp
  script small span strike strong style sub summary sup svg table tbody td tfoot th thead tr tt u ul
  var]]):gmatch("%w+") do
  HTML_TAGS[name] = true
end

local DATA_URI = "^data:%l+/[%w.+-]+[;,]"
-- What may come before the address of a file that HTML loads.
local LOADS = { "%ssrc%s*=", "%ssrcset%s*=", "%sdata%s*=", "%sposter%s*=", "%sbackground%s*=",
  "<link%s", "<image%s", "<use%s[^>]-href%s*=", "url%(", "@import" }

-- Only pictures.py reads files. It is started only for HTML that may name one.
local function with_pictures(html, document, folder)
  local lower = html:lower()
  for _, before in ipairs(LOADS) do
    for at in lower:gmatch(before .. "%s*[\"']?()") do
      if not lower:find(DATA_URI, at) and lower:sub(at, at) ~= "#" then
        return pandoc.pipe(document.python, { "-P", document.pictures, folder, document.kit }, html)
      end
    end
  end
  return html
end

-- Pandoc keeps the direction of a div or a span, and drops that of most other elements.
local function with_directions(html)
  for tag in ("p h1 h2 h3 h4 h5 h6 ul ol blockquote table"):gmatch("%w+") do
    local element = "(<" .. tag .. "%f[%s][^>]-%sdir=[\"']?(%a+).-</" .. tag .. ">)"
    html = html:gsub(element, '<div dir="%2">%1</div>')
  end
  for tag in ("li td th b i em strong"):gmatch("%w+") do
    local element = "(<" .. tag .. "%f[%s][^>]-%sdir=[\"']?(%a+)[^>]*>)(.-)(</" .. tag .. ">)"
    html = html:gsub(element, '%1<span dir="%2">%3</span>%4')
  end
  return html
end

-- HTML that pandoc has understood can be typeset.
local function from_html(html, document, folder)
  local whole = with_pictures(html, document, folder)
  local unframed = whole:gsub("<(/?)[iI][fF][rR][aA][mM][eE]", "<%1span") -- pandoc would fetch it
  return pandoc.read(with_directions(unframed), "html-auto_identifiers").blocks:walk({
    Image = function(image)
      -- Pandoc would fetch any other address for the PDF.
      return image.src:match(DATA_URI) and image
        or pandoc.Emph("[missing picture: " .. image.src .. "]")
    end,
    -- The document stands alone, so a link to a neighbouring file would lead nowhere.
    Link = function(link)
      local leads_out = link.target:match("^https?://") or link.target:match("^mailto:")
      return leads_out and link or link.content
    end,
  })
end

-- What only looks like a tag, as in List<Integer>, is text.
local function is_html(raw)
  local name = raw.text:match("^%s*</?(%a[%w-]*)")
  return not name or HTML_TAGS[name:lower()]
end

-- Markdown goes by way of HTML, as in a browser, so that tags such as <sup> work within it.
local function prose(piece, document, folder)
  local read = pandoc.read(piece.text .. "\n", prose_lua.MARKDOWN):walk({
    RawInline = function(raw)
      return is_html(raw) and raw or pandoc.Str(raw.text)
    end,
    RawBlock = function(raw)
      return is_html(raw) and raw or pandoc.Para(pandoc.Inlines(raw.text))
    end,
  })
  local html = pandoc.write(read, "html", { wrap_text = "wrap-preserve", highlight_method = "none" })
  local blocks = from_html(html, document, folder)
  return prose_lua.with_formulas(blocks, piece.formulas, document.formulas_as_typed)
end

local function blocks_of(piece, document, folder)
  if piece.kind == "code" then
    return pandoc.CodeBlock(piece.text, { class = piece.language or "java" })
  elseif piece.kind == "text" then
    return pandoc.Div(pandoc.CodeBlock(piece.text), { class = "output" })
  elseif piece.kind == "typst" then
    return pandoc.RawBlock("typst", piece.text)
  elseif piece.kind == "markdown" then
    return pandoc.Div(prose(piece, document, folder), { class = piece.role or "prose" })
  elseif document.to == "pdf" then
    return pandoc.Div(from_html(piece.text, document, folder), { class = "view" })
  end
  local html = with_pictures(piece.text, document, folder)
  return pandoc.Div(pandoc.RawBlock("html", html), { class = "output" })
end

-- One part for the whole notebook, or one for each of its slides.
local function parts_of(notebook, document)
  local parts = pandoc.List()
  for _, cell in ipairs(notebook.cells) do
    local slide = document.to == "slides" and cell.slide or "-"
    if slide ~= "skip" and slide ~= "notes" and (#cell.pieces > 0 or STARTS_SLIDE[slide]) then
      if #parts == 0 or STARTS_SLIDE[slide] then
        parts:insert(pandoc.Div({}, { class = "part" }))
      end
      local blocks = pandoc.List(cell.pieces):map(function(piece)
        return blocks_of(piece, document, notebook.folder)
      end)
      if #blocks > 0 then
        local class = slide == "fragment" and "cell fragment" or "cell"
        parts[#parts].content:insert(pandoc.Div(blocks, { class = class }))
      end
    end
  end
  return parts:filter(function(part)
    return #part.content > 0
  end)
end

function Reader(input)
  local document = pandoc.json.decode(tostring(input), false)
  local blocks = pandoc.Blocks({})
  for _, notebook in ipairs(document.notebooks) do
    blocks:extend(parts_of(notebook, document))
  end
  local byline = pandoc.List({ document.title, table.concat(document.authors, ", ") })
  byline = byline:filter(function(text)
    return text ~= ""
  end)
  return pandoc.Pandoc(blocks, {
    pagetitle = pandoc.Inlines(document.title ~= "" and document.title or document.notebooks[1].name),
    byline = #byline > 0 and pandoc.Inlines(table.concat(byline, " · ")) or nil,
    paper = pandoc.Inlines(pandoc.RawInline("typst", document.paper)),
    slides = document.to == "slides",
    fit = document.fit and pandoc.Blocks(pandoc.RawBlock("html", document.fit)),
  })
end
