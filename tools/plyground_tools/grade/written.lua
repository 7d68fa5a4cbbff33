-- Reads a JSON list of written answers, and writes a JSON list of their HTML.
-- A student's own HTML stays text, and nothing links to or loads from elsewhere.

local MARKDOWN = "gfm-raw_html-tex_math_dollars-tex_math_gfm-gfm_auto_identifiers"
  .. "-yaml_metadata_block-emoji-footnotes-alerts-autolink_bare_uris"
local PLACE = "\u{FDD0}(%d+)\u{FDD1}"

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
  local function with_formulas(word)
    local inlines, done = pandoc.Inlines({}), 1
    for start, number, stop in word.text:gmatch("()" .. PLACE .. "()") do
      local formula = answer.formulas[tonumber(number)]
      inlines:insert(pandoc.Str(word.text:sub(done, start - 1)))
      inlines:insert(
        formula and pandoc.Math(formula.is_display and "DisplayMath" or "InlineMath", formula.tex)
          or pandoc.Str("")
      )
      done = stop
    end
    inlines:insert(pandoc.Str(word.text:sub(done)))
    return inlines
  end
  local document = pandoc.read(answer.text, MARKDOWN):walk(harmless):walk({ Str = with_formulas })
  return pandoc.write(document, "html", { html_math_method = "mathml", wrap_text = "none" })
end

local answers = pandoc.List(pandoc.json.decode(io.read("a"), false))
io.write(pandoc.json.encode(answers:map(html_of)))
