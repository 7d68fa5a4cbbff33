-- Puts back the formulas that prose.py took out of some Markdown.

-- JupyterLab's Markdown. A number stands for each formula.
local MARKDOWN = "gfm-gfm_auto_identifiers-yaml_metadata_block-emoji-footnotes-alerts"
  .. "-tex_math_dollars-tex_math_gfm"
local FORMULA = "\u{FDD0}(%d+)\u{FDD1}"

local function with_formulas(blocks, formulas, as_typed)
  local function formula_of(number)
    return formulas[tonumber(number)] or { tex = "", typed = "" }
  end
  local function typed(text)
    return (text:gsub(FORMULA, function(number)
      return formula_of(number).typed
    end))
  end
  local function in_code(code)
    code.text = typed(code.text)
    return code
  end
  return blocks:walk({
    Code = in_code,
    CodeBlock = in_code,
    Link = function(link)
      link.target = typed(link.target)
      return link
    end,
    Str = function(word)
      local inlines, at = pandoc.Inlines({}), 1
      for start, number, after in word.text:gmatch("()" .. FORMULA .. "()") do
        local formula = formula_of(number)
        local kind = formula.is_display and "DisplayMath" or "InlineMath"
        inlines:insert(pandoc.Str(word.text:sub(at, start - 1)))
        inlines:insert(as_typed and pandoc.Code(formula.typed) or pandoc.Math(kind, formula.tex))
        at = after
      end
      inlines:insert(pandoc.Str(word.text:sub(at)))
      return inlines
    end,
  })
end

return { MARKDOWN = MARKDOWN, with_formulas = with_formulas }
