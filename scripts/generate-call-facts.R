# Reads the source of each described package's functions, and writes what it shows of their arguments to
# src/models/generated/packages/calls. See src/models/call-facts.ts for the words.
# Usage, from the project's root: R_MAX_NUM_DLLS=600 Rscript scripts/generate-call-facts.R [PACKAGE...]
# Without names, it describes the packages that have no file yet and that this R can load.

FOLDER <- "src/models/generated/packages"
QUOTERS <- c("substitute", "enquo", "enquo0", "enquos", "enquos0", "ensym", "ensyms", "enexpr", "enexprs", "quos",
  "exprs", "lazy", "lazy_dots", "alist", "quote", "bquote", "expr", "quo", "dots_n", "inject")
CAPTURERS <- c("match.call", "sys.call", "sys.calls", "call_match", "current_call", "frame_call", "eval.parent")
ASKERS <- c("missing", "hasArg", "is_missing", "maybe_missing", "is_present")
FIRST_ONLY <- c("&&", "||", "$", "@", "[", "[[", "switch", "while", "return")
MAX_DEPTH <- 2

quietly <- function(code) tryCatch(suppressWarnings(suppressMessages(code)), error = function(e) NULL)

# `all.names` lists a call before its arguments, which saves walking the tree.
following <- function(words, heads, reach = 1) words[outer(which(words %in% heads), seq_len(reach), "+")]

head_of <- function(code) {
  head <- code[[1]]
  if (is.call(head) && identical(head[[1]], quote(`::`))) head <- head[[3]]
  if (is.name(head)) as.character(head) else ""
}

literal_strings <- function(code) {
  if (!is.call(code) || head_of(code) != "c") return(NULL)
  items <- as.list(code)[-1]
  if (all(vapply(items, is.character, NA))) unlist(items, use.names = FALSE)
}

remembered <- new.env()

forced_by_callee <- function(name, fn, depth) {
  key <- paste(environmentName(environment(fn)), name, depth)
  if (is.null(remembered[[key]])) {
    found <- follow(fn, depth)
    remembered[[key]] <- setdiff(found$forced, following(all.names(body(fn)), ASKERS))
  }
  remembered[[key]]
}

# Follows the code that every call runs, up to the first place where it may return.
follow <- function(fn, depth = 0) {
  defaults <- formals(fn)
  untouched <- setdiff(names(defaults), "...")
  found <- list(forced = character(), choices = list(), generic = FALSE, closed = FALSE)
  ended <- FALSE
  each <- function(parts) for (i in seq_along(parts)) if (!identical(parts[[i]], quote(expr = ))) visit(parts[[i]])
  pass_over <- function(code) {
    words <- all.names(code)
    untouched <<- setdiff(untouched, following(words, c("<-", "=", "for")))
    if (any(c("return", "UseMethod", "assign") %in% words)) ended <<- TRUE
  }
  note_choices <- function(code) {
    parts <- as.list(code)[-1]
    formal <- if (length(parts) && is.name(parts[[1]])) as.character(parts[[1]]) else ""
    if (!formal %in% untouched || length(parts) > 2) return()
    if (length(parts) == 2 && !paste0(names(parts)[2], "") %in% c("", "choices", "values")) return()
    found$choices[[formal]] <<- literal_strings(if (length(parts) == 2) parts[[2]] else defaults[[formal]])
    each(parts[1])
  }
  visit_closure <- function(code, name, callee) {
    dots <- match("...", as.character(code))
    if (depth >= MAX_DEPTH || !any(all.names(code) %in% setdiff(untouched, found$forced))) return()
    matched <- quietly(match.call(callee, if (is.na(dots)) code else code[seq_len(dots - 1)]))
    if (!is.null(matched)) each(as.list(matched)[intersect(names(matched), forced_by_callee(name, callee, depth + 1))])
  }
  visit <- function(code) {
    if (ended) return()
    if (is.name(code) && as.character(code) %in% untouched) found$forced <<- union(found$forced, as.character(code))
    if (!is.call(code)) return()
    name <- head_of(code)
    parts <- as.list(code)[-1]
    if (name == "{") return(each(parts))
    if (name %in% c("UseMethod", "standardGeneric")) {
      found$generic <<- TRUE
      if (length(parts) == 1 && length(defaults)) visit(as.name(names(defaults)[1]))
      ended <<- TRUE
    } else if (name %in% c("<-", "=")) each(if (is.call(parts[[1]])) parts[2:1] else parts[2])
    else if (name %in% c("if", FIRST_ONLY)) each(utils::head(parts, 1))
    else if (name == "for") each(parts[2])
    else if (name == ".Internal") each(as.list(parts[[1]])[-1])
    else if (name %in% c("match.arg", "arg_match", "arg_match0")) note_choices(code)
    else if (name %in% c("check_dots_empty", "check_dots_empty0")) found$closed <<- is.null(names(parts))
    else if (nzchar(name) && !name %in% names(defaults) && is.name(code[[1]])) {
      callee <- get0(name, environment(fn), mode = "function")
      if (typeof(callee) == "builtin") each(parts)
      else if (typeof(callee) == "closure") visit_closure(code, name, callee)
    }
    pass_over(code)
  }
  visit(body(fn))
  found
}

quoted_formals <- function(fn, words) {
  formals <- names(formals(fn))
  if (any(words %in% CAPTURERS)) return(setdiff(formals, c("data", "formula")))
  at <- which(words %in% QUOTERS)
  # `deparse(substitute(x))` only makes a label of an argument that is also used.
  is_label <- vapply(at, function(i) {
    formal <- words[i + 1]
    i > 1 && words[i - 1] %in% c("deparse", "deparse1") && formal %in% setdiff(formals, following(words, "<-")) &&
      sum(words == formal) > sum(following(words, c(QUOTERS, ASKERS)) == formal, na.rm = TRUE)
  }, NA)
  direct <- words[at + 1] %in% formals
  embraced <- which(words == "{" & c(words[-1], "") == "{") + 2
  quoted <- words[c(at[direct & !is_label] + 1, outer(at[!direct], 1:8, "+"), embraced)]
  intersect(formals, quoted)
}

describe <- function(fn) {
  found <- follow(fn)
  words <- all.names(body(fn))
  defaults <- formals(fn)
  bare <- names(defaults)[vapply(defaults, identical, NA, quote(expr = ))]
  generic <- found$generic || any(c("UseMethod", "standardGeneric") %in% words)
  counts <- generic || any(c("nargs", CAPTURERS) %in% words) && !"data" %in% names(defaults)
  required <- if (!counts) setdiff(intersect(found$forced, bare), following(words, ASKERS, 2))
  plain <- Filter(function(choices) length(choices) && !any(grepl("[^ -~]|[,|=\"\\\\]", choices)), found$choices)
  tagged <- function(tag, formals) if (length(formals)) paste0(tag, formals)
  paste(collapse = ",", c(
    if (generic) "@generic", if (found$closed) "@closed",
    tagged("!", required), tagged("+", setdiff(found$forced, required)),
    tagged("'", setdiff(quoted_formals(fn, words), found$forced)),
    if (length(plain)) paste0(names(plain), "=", vapply(plain, paste, "", collapse = "|"))
  ))
}

describe_package <- function(pkg) {
  space <- asNamespace(pkg)
  exported <- getNamespaceExports(pkg)
  declared <- if (pkg == "base") cbind(.S3_methods_table, NA)
    else parseNamespaceFile(pkg, dirname(system.file(package = pkg)))$S3methods
  methods <- paste(sub(".*::", "", declared[, 1]), declared[, 2], sep = ".")
  names <- sort(grep("^[A-Za-z][A-Za-z0-9._]*$", union(exported, methods), value = TRUE), method = "radix")
  unlist(lapply(names, function(name) {
    fn <- quietly(get0(name, space, inherits = FALSE))
    text <- if (typeof(fn) == "closure") quietly(describe(fn))
    # Of a method, it only matters where it differs from a plain function.
    if (!is.null(text) && (name %in% exported || grepl("['=]", text)))
      paste0('"', name, '":', encodeString(text, quote = '"'))
  }))
}

dir.create(file.path(FOLDER, "calls"), showWarnings = FALSE)
listed <- function(part) sub("\\.json$", "", list.files(file.path(FOLDER, part)))
asked <- commandArgs(TRUE)
for (pkg in if (length(asked)) asked else setdiff(listed("names"), listed("calls"))) {
  if (!isTRUE(quietly(requireNamespace(pkg, quietly = TRUE)))) next
  lines <- paste(describe_package(pkg), collapse = ",\n")
  writeLines(c("{", lines, "}"), file.path(FOLDER, "calls", paste0(pkg, ".json")))
}
