-- Reads a JSON list of written answers, and writes a JSON list of their HTML.
-- A student's own HTML stays text, and nothing links to or loads from elsewhere.

local prose_lua = dofile(pandoc.path.directory(arg[0]) .. "/../export/prose.lua")

local harmless = {
  RawInline = function(raw) return pandoc.Str(raw.text) end,
  RawBlock = function(raw) return pandoc.CodeBlock(raw.text) end,
  CodeBlock = function(code) return pandoc.CodeBlock(code.text) end,
  Header = function(header) return pandoc.Para(pandoc.Strong(header.content)) end,
  -- The page shows an answer's pictures under its text. No file is read here.
  Image = function(image)
    return image.src:match("^attachment:") and {} or pandoc.Emph("[picture: " .. image.src .. "]")
  end,
  Link = function(link) return link.content .. { pandoc.Str(" (" .. link.target .. ")") } end,
}

local function html_of(answer)
  local read = pandoc.read(answer.text, prose_lua.MARKDOWN .. "-raw_html-autolink_bare_uris")
  local document = prose_lua.with_formulas(read:walk(harmless), answer.formulas)
  return pandoc.write(document, "html", { html_math_method = "mathml", wrap_text = "none" })
end

local answers = pandoc.List(pandoc.json.decode(io.read("a"), false))
io.write(pandoc.json.encode(answers:map(html_of)))
