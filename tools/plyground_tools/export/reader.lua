-- A pandoc reader for the JSON that the export command makes of its notebooks.

local MARKDOWN = "gfm-gfm_auto_identifiers-yaml_metadata_block-emoji"
local STARTS_SLIDE = { slide = true, subslide = true }

-- A picture beside the notebook goes into the document. Nothing is fetched from the network.
local function embed(image, folder)
  if image.src:match("^data:") then
    return image
  end
  local name = image.src:gsub("%%(%x%x)", function(hex)
    return string.char(tonumber(hex, 16))
  end)
  local path = pandoc.path.join({ folder, name })
  local file = not name:match("^%a+://") and io.open(path, "rb")
  if not file then
    pandoc.log.warn("Left out the picture " .. image.src .. ", which is not a file here.")
    return pandoc.Emph({ pandoc.Str("[missing picture: " .. image.src .. "]") })
  end
  file:close()
  image.src = pandoc.mediabag.make_data_uri(pandoc.mediabag.fetch(path))
  return image
end

-- HTML that pandoc has understood can be typeset, and carries no scripts.
local function from_html(html)
  return pandoc.read(html, "html").blocks
end

local function prose(text)
  return pandoc.read(text .. "\n", MARKDOWN).blocks:walk({
    RawBlock = function(raw)
      return from_html(raw.text)
    end,
    RawInline = function(raw)
      if raw.text:match("^<br") then
        return pandoc.LineBreak()
      elseif raw.text:match("^<img") then
        return pandoc.utils.blocks_to_inlines(from_html(raw.text))
      end
    end,
  })
end

local function blocks_of(piece, to, folder)
  if piece.kind == "code" then
    return pandoc.CodeBlock(piece.text, { class = "java" })
  elseif piece.kind == "text" then
    return pandoc.Div(pandoc.CodeBlock(piece.text), { class = "output" })
  elseif piece.kind == "html" and to ~= "pdf" then
    return pandoc.Div(pandoc.RawBlock("html", piece.text), { class = "output" })
  end
  local blocks = piece.kind == "html" and from_html(piece.text) or prose(piece.text)
  return pandoc.Div(blocks:walk({
    Image = function(image)
      return embed(image, folder)
    end,
  }), { class = "prose" })
end

-- One part for the whole notebook, or one for each of its slides.
local function parts_of(notebook, to)
  local parts = pandoc.List()
  for _, cell in ipairs(notebook.cells) do
    local slide = to == "slides" and cell.slide or "-"
    if slide ~= "skip" and slide ~= "notes" and (#cell.pieces > 0 or STARTS_SLIDE[slide]) then
      if #parts == 0 or STARTS_SLIDE[slide] then
        parts:insert(pandoc.Div({}, { class = "part" }))
      end
      local blocks = pandoc.List(cell.pieces):map(function(piece)
        return blocks_of(piece, to, notebook.folder)
      end)
      local class = slide == "fragment" and "cell fragment" or "cell"
      parts[#parts].content:insert(pandoc.Div(blocks, { class = class }))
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
    blocks:extend(parts_of(notebook, document.to))
  end
  local byline = pandoc.List({ document.title, table.concat(document.authors, ", ") })
  byline = byline:filter(function(text)
    return text ~= ""
  end)
  return pandoc.Pandoc(blocks, {
    pagetitle = pandoc.Inlines(document.title ~= "" and document.title or document.notebooks[1].name),
    byline = #byline > 0 and pandoc.Inlines(table.concat(byline, " · ")) or nil,
    paper = document.paper,
    slides = document.to == "slides",
  })
end
