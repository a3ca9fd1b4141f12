# For each text, a line: its statements as S-expressions, or `!` and why R refuses it. trees.ts writes the same form.
function(texts) {
  ascii <- function(x) paste(Filter(function(byte) byte < 128, charToRaw(x)), collapse = "")
  form <- function(e) {
    if (is.symbol(e)) return(paste0("n", ascii(as.character(e))))
    if (is.null(e)) return("NULL")
    if (is.pairlist(e)) return(parts(e))
    if (is.call(e)) {
      e <- as.list(e)
      # flowR drops the arguments of `break()`, which R never reaches.
      if (identical(e[[1]], quote(break)) || identical(e[[1]], quote(next))) return(form(e[[1]]))
      head <- if (is.symbol(e[[1]])) as.character(e[[1]]) else ""
      if (head %in% c("::", ":::") && length(e) == 3 && !is.call(e[[2]]) && !is.call(e[[3]])) {
        return(paste0("n", ascii(as.character(e[[2]])), ":", ascii(as.character(e[[3]]))))
      }
      if (head == "=" && length(e) == 3) e[[1]] <- quote(`<-`)
      if (head %in% c("$", "@") && length(e) == 3 && is.symbol(e[[3]])) e[[3]] <- as.character(e[[3]])
      return(parts(if (head == "function") e[1:3] else e))
    }
    if (is.complex(e)) "complex"
    else if (is.na(e) && !is.nan(e)) "NA"
    else if (is.character(e)) paste0("s", ascii(e))
    else if (is.logical(e)) as.character(e)
    else sprintf("#%.17g", as.double(e))
  }
  parts <- function(e) {
    forms <- vapply(seq_along(e), function(i) if (identical(e[[i]], quote(expr = ))) "_" else form(e[[i]]), "")
    tags <- if (is.null(names(e))) "" else ifelse(nzchar(names(e)), paste0(vapply(names(e), ascii, ""), "="), "")
    paste0("(", paste0(tags, forms, collapse = " "), ")")
  }
  answers <- vapply(texts, function(text) {
    code <- tryCatch(suppressWarnings(parse(text = text, keep.source = FALSE, encoding = "UTF-8")), error = identity)
    if (is.expression(code)) paste(vapply(seq_along(code), function(i) form(code[[i]]), ""), collapse = ";")
    else paste0("!", sub("\n.*", "", iconv(conditionMessage(code), "UTF-8", "ASCII", "?")))
  }, "")
  paste(answers, collapse = "\n")
}
