# What generate-facts.mjs asks each R about a package. Every answer is a tab-separated line that starts with its kind.
# It uses base R only, so that it also runs in webR.

STANDARD <- c("base", "stats", "utils", "graphics", "grDevices", "methods")
STANDARD_EXPORTS <- sapply(STANDARD, getNamespaceExports, simplify = FALSE)

line <- function(...) paste(..., sep = "\t", recycle0 = TRUE)
quietly <- function(code) tryCatch(suppressWarnings(suppressMessages(code)), error = function(e) NULL)
owner_of <- function(fn) if (is.primitive(fn)) "base" else environmentName(topenv(environment(fn)))

# The package whose function it is, for one that is exported again.
home_of <- function(fn, name, pkg) {
  home <- if (pkg %in% STANDARD) pkg else owner_of(fn)
  exports_it <- home != pkg && isNamespaceLoaded(home) && !is.null(quietly(getExportedValue(home, name)))
  if (exports_it) home else pkg
}

mentions <- function(code, wanted) {
  is.call(code) && (identical(code, wanted) || any(vapply(as.list(code), mentions, NA, wanted)))
}

# The package of R's own whose function of this name gets every object that has no method, or "".
wrapped_by <- function(fn, name, home) {
  standard <- Find(function(pkg) name %in% STANDARD_EXPORTS[[pkg]], STANDARD)
  if (is.null(standard) || home %in% STANDARD) return("")
  hands_over <- function(f) {
    is.function(f) && (identical(f, getExportedValue(standard, name)) ||
      mentions(body(f), call("::", as.name(standard), as.name(name))))
  }
  wraps <- if (methods::is(fn, "genericFunction")) !is.null(fn@default) || standard == fn@package
    else if ("UseMethod" %in% all.names(body(fn))) hands_over(get0(paste0(name, ".default"), asNamespace(home)))
    else identical(names(formals(fn)), "...") && hands_over(fn)
  if (wraps || home == "generics") standard else ""
}

formals_of <- function(fn) if (is.function(args(fn))) as.list(formals(args(fn))) else alist(... = )

# Formals that default to TRUE or FALSE are flags.
signature_of <- function(formals) {
  flag <- vapply(formals, function(value) identical(value, TRUE) || identical(value, FALSE), NA)
  paste0(names(formals), ifelse(flag, ":flag", ""), collapse = ",")
}

# A generic takes the formals of its default method; its own follow.
describe_export <- function(name, pkg) {
  fn <- quietly(getExportedValue(pkg, name))
  if (!is.function(fn)) return(line("value", name))
  own <- usual <- formals_of(fn)
  default <- get0(paste0(name, ".default"), asNamespace(pkg), mode = "function", inherits = FALSE)
  if (!is.null(default) && "..." %in% names(own)) {
    usual <- formals_of(default)
    if (!"..." %in% names(usual)) usual <- c(usual, alist(... = ))
  }
  home <- home_of(fn, name, pkg)
  line("function", name, home, wrapped_by(fn, name, home), signature_of(usual), signature_of(own))
}

describe_method <- function(generic, class, fn) {
  line("method", generic, class, if (is.function(fn)) signature_of(formals_of(fn)) else "...")
}

declared_methods <- function(pkg) {
  declared <- if (pkg == "base") cbind(.S3_methods_table, NA)
    else parseNamespaceFile(pkg, dirname(system.file(package = pkg)))$S3methods
  unlist(lapply(seq_len(nrow(declared)), function(i) {
    name <- if (is.na(declared[i, 3])) paste(declared[i, 1:2], collapse = ".") else declared[i, 3]
    describe_method(declared[i, 1], declared[i, 2], quietly(get(name, asNamespace(pkg))))
  }))
}

# Packages such as arrow register their methods for the verbs on tables only as they load.
registered_methods <- function(pkg) {
  hosts <- Filter(function(host) requireNamespace(host, quietly = TRUE), c("dplyr", "tidyr"))
  unlist(lapply(hosts, function(host) {
    table <- as.list(asNamespace(host)$.__S3MethodsTable__.)
    own <- names(Filter(function(fn) is.function(fn) && owner_of(fn) == pkg, table))
    lapply(own, function(name) describe_method(sub("\\..*", "", name), sub("^[^.]*\\.", "", name), table[[name]]))
  }))
}

s4_methods <- function(pkg) {
  unlist(lapply(grep("^\\.__T__", getNamespaceExports(pkg), value = TRUE), function(table) {
    classes <- unique(sub("#.*", "", names(get0(table, asNamespace(pkg), inherits = FALSE))))
    line("method", sub("^\\.__T__(.*):[^:]*$", "\\1", table), setdiff(classes, c("ANY", "missing")), "...")
  }))
}

listed_in <- function(field) if (is.na(field)) character() else trimws(sub("\\(.*", "", strsplit(field, ",")[[1]]))

# In the order of attachment. Only attaching tells what a hook such as tidyverse's adds to `Depends`.
attached_with <- function(pkg) {
  attached <- listed_in(utils::packageDescription(pkg, fields = "Depends"))
  if (!pkg %in% STANDARD && exists(".onAttach", asNamespace(pkg), inherits = FALSE)) {
    before <- search()
    utils::capture.output(quietly(base::library(pkg, character.only = TRUE, warn.conflicts = FALSE)))
    added <- setdiff(search(), before)
    for (name in added) quietly(detach(name, character.only = TRUE, force = TRUE))
    attached <- union(attached, rev(sub("^package:", "", grep("^package:", added, value = TRUE))))
  }
  setdiff(attached, c("R", "", "datasets", STANDARD, pkg))
}

describe_names <- function(pkg) {
  if (!isTRUE(quietly(requireNamespace(pkg, quietly = TRUE)))) return(character())
  exported <- grep("^\\.__|[[:space:]]", getNamespaceExports(pkg), value = TRUE, invert = TRUE)
  c(
    line("version", utils::packageDescription(pkg, fields = "Version")),
    line("attaches", attached_with(pkg)),
    unlist(lapply(exported, describe_export, pkg)),
    declared_methods(pkg), registered_methods(pkg), s4_methods(pkg)
  )
}

# Values are described as JSON, in the form of `RValue` (src/project/formats/r-value.ts).

MAX_LABELS <- 60

json_array <- function(items) paste0("[", paste(items, collapse = ","), "]")
json_strings <- function(x) json_array(encodeString(enc2utf8(as.character(x)), quote = '"'))
json_object <- function(members) paste0("{", paste0('"', names(members), '":', members, collapse = ","), "}")

# NULL for an absent attribute, and JSON's null for one that is too long or not portable.
json_labels <- function(x, limit = MAX_LABELS) {
  if (is.null(x)) return(NULL)
  if (length(x) > limit || anyNA(x) || any(grepl("[^ -~]", x, useBytes = TRUE))) "null" else json_strings(x)
}

type_of <- function(x) {
  if (isS4(x)) return("other")
  switch(typeof(x),
    character = "string", double = , integer = "number", logical = "bool", complex = , raw = "any",
    list = "list", `NULL` = "null", closure = "function", language = "language", "other")
}

describe_value <- function(x, is_column = FALSE, depth = 0) {
  type <- type_of(x)
  is_frame <- is.data.frame(x)
  if (type %in% c("other", "function")) return(sprintf('"%s"', type))
  dims <- attr(x, "dim", exact = TRUE)
  has_items <- type == "list" && depth < 3 && (is_frame || length(unclass(x)) <= MAX_LABELS)
  members <- c(
    type = sprintf('"%s"', type),
    length = if (is_frame) nrow(x) else if (!is_column) length(unclass(x)),
    items = if (has_items) json_array(vapply(unclass(x), describe_value, "", is_frame, depth + 1)),
    names = if (!is_column || is_frame) json_labels(attr(x, "names"), if (is_frame) Inf else MAX_LABELS),
    classes = json_labels(oldClass(x)),
    levels = json_labels(attr(x, "levels")),
    dim = if (!is.null(dims)) json_array(dims),
    rowNames = if (length(dims) == 2) json_labels(attr(x, "dimnames", exact = TRUE)[[1]]),
    columnNames = if (length(dims) == 2) json_labels(attr(x, "dimnames", exact = TRUE)[[2]]),
    groups = if (inherits(x, "grouped_df")) "null"
  )
  if (length(members) == 1) members[[1]] else json_object(members)
}

# For each object: whether it is visible without data(), the name that data() takes, its own name, and its JSON.
describe_data <- function(pkg) {
  lazy <- file.exists(system.file("data", "Rdata.rdb", package = pkg))
  items <- quietly(utils::data(package = pkg)$results[, "Item"])
  unlist(lapply(unique(sub(".*\\((.*)\\)", "\\1", items)), function(topic) {
    home <- new.env()
    quietly(utils::data(list = topic, package = pkg, envir = home))
    lapply(ls(home), function(name) line("data", lazy, topic, name, quietly(describe_value(home[[name]]))))
  }))
}

describe <- function(pkg, part) {
  if (!nzchar(system.file(package = pkg))) return("")
  paste(if (part == "names") describe_names(pkg) else describe_data(pkg), collapse = "\n")
}

# One file for each package, so that a run that is cut short can go on.
describe_into <- function(folder, pkgs, part) {
  for (pkg in pkgs) {
    file <- file.path(folder, paste0(pkg, ".", part))
    if (file.exists(file)) next
    answer <- describe(pkg, part)
    writeLines(answer, file, useBytes = TRUE)
  }
}
