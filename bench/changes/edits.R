# Makes one edit at a time in a script, runs each version up to its last model, and writes which models have moved.
# Usage: Rscript edits.R JOB.json ANSWER.json. It runs other people's code: be unprivileged, and without a network.
local(envir = new.env(parent = baseenv()), {
  args <- commandArgs(TRUE)
  job <- jsonlite::read_json(args[1], simplifyVector = TRUE)
  scratch <- tempfile()
  dir.create(scratch)
  file.copy(job$project, scratch, recursive = TRUE, copy.mode = FALSE)
  root <- file.path(scratch, basename(job$project))
  # The parser counts a tab as several columns.
  original <- gsub("\t", " ", iconv(readLines(file.path(root, job$script), warn = FALSE), "UTF-8", "ASCII", sub = "?"))
  setwd(file.path(root, job$workdir))
  options(device = function(...) grDevices::pdf(NULL), warn = -1)

  parsed <- function(lines) parse(text = lines, keep.source = TRUE)
  spans <- function(code) vapply(attr(code, "srcref"), function(at) as.integer(at[c(1, 3)]), integer(2))
  head_of <- function(e) if (is.call(e)) sub(".*::", "", deparse(e[[1]])[1]) else ""
  code <- parsed(original)
  span <- spans(code)
  last <- max(which(span[1, ] %in% job$lines))
  estimators <- c("lm", "glm", "glm.nb", "update", "plm", "ivreg", "polr", "coxph", "gam", "lmer", "feols", "dynlm", "rq", "tobit")
  is_fit <- function(e) head_of(e) %in% c("<-", "=") && is.name(e[[2]]) && head_of(e[[3]]) %in% estimators
  models <- Filter(function(i) span[1, i] %in% job$lines || is_fit(code[[i]]), seq_len(last))

  # An edit has its lines, and for each of its statements up to the last model, the number of the original's.
  tokens <- utils::getParseData(code)
  tokens <- tokens[tokens$terminal, ]
  early <- tokens[tokens$line1 <= span[2, last] & tokens$line1 == tokens$line2, ]
  respelled <- function(chosen, text) {
    lines <- original
    for (k in order(-chosen$col1)) {
      line <- lines[chosen$line1[k]]
      lines[chosen$line1[k]] <- paste0(substr(line, 1, chosen$col1[k] - 1), text, substring(line, chosen$col2[k] + 1))
    }
    list(lines = lines, ids = seq_len(last), line = chosen$line1[1])
  }
  pick <- function(items) items[sample.int(length(items), min(length(items), job$edits))]
  rows <- function(chosen) lapply(pick(seq_len(nrow(chosen))), function(k) chosen[k, ])
  alone <- Filter(function(i) sum(span[1, ] <= span[2, i] & span[2, ] >= span[1, i]) == 1, seq_len(last))
  lines_of <- function(i) span[1, i]:span[2, i]
  others <- c("+" = "-", "-" = "+", "*" = "+", "/" = "*", "^" = "*", "<" = ">=", ">" = "<=", "<=" = ">", ">=" = "<",
              "==" = "!=", "!=" = "==", "&" = "|", "|" = "&")
  other_constant <- function(text) {
    if (text %in% c("TRUE", "FALSE")) return(as.character(text == "FALSE"))
    as.character(as.numeric(sub("L$", "", text)) + 1)
  }
  edits_of <- function(columns) {
    assigned <- unlist(lapply(code[seq_len(last)], function(e) if (head_of(e) %in% c("<-", "=") && is.name(e[[2]])) as.character(e[[2]])))
    # These are variables throughout: no column, no data set that `data()` names, and no function.
    renamable <- setdiff(assigned, c(columns, gsub("[\"']", "", tokens$text[tokens$token %in% c("STR_CONST", "SYMBOL_FUNCTION_CALL")])))
    is_member <- c(FALSE, utils::head(tokens$text, -1) %in% c("$", "@"))
    list(
      constant = lapply(rows(early[early$token == "NUM_CONST" & grepl("^[0-9.]|^TRUE$|^FALSE$", early$text), ]),
                        function(token) respelled(token, other_constant(token$text))),
      operator = lapply(rows(early[early$text %in% names(others), ]), function(token) respelled(token, others[[token$text]])),
      dropped = lapply(pick(alone), function(i) list(lines = original[-lines_of(i)], ids = seq_len(last)[-i], line = span[1, i])),
      swapped = lapply(pick(alone[(alone + 1) %in% alone]), function(i) {
        order <- seq_along(original)
        between <- setdiff(span[2, i]:span[1, i + 1], c(lines_of(i), lines_of(i + 1)))
        order[span[1, i]:span[2, i + 1]] <- c(lines_of(i + 1), between, lines_of(i))
        list(lines = original[order], ids = replace(seq_len(last), c(i, i + 1), c(i + 1, i)), line = span[1, i])
      }),
      comment = lapply(rows(early[early$text %in% c(",", "<-", "("), ]), function(token) respelled(token, paste(token$text, "# a note\n  "))),
      rename = lapply(pick(renamable), function(name)
        respelled(tokens[tokens$token == "SYMBOL" & tokens$text == name & !is_member, ], paste0(name, "_renamed")))
    )
  }

  # It goes on after a statement that fails, as its author would at the console. Plots and summaries change no model.
  shows <- c("plot", "summary", "lines", "points", "abline", "legend", "title", "text", "axis", "hist", "boxplot", "acf", "pacf")
  run <- function(statements, ids, before = function(i) NULL) {
    fits <- list()
    for (k in seq_along(statements)) {
      before(k)
      if (head_of(statements[[k]]) %in% shows) next
      utils::capture.output(value <- suppressMessages(try(eval(statements[[k]], globalenv()), silent = TRUE)))
      if (!ids[k] %in% models || inherits(value, "try-error")) next
      errors <- tryCatch(sqrt(diag(as.matrix(stats::vcov(value)))), error = function(e) NULL)
      fits[[as.character(ids[k])]] <- tryCatch(unname(c(unlist(stats::coef(value)), errors)), error = function(e) NULL)
    }
    fits
  }
  forked <- function(body) {
    child <- parallel::mcparallel(body, silent = TRUE, mc.set.seed = FALSE)
    answer <- parallel::mccollect(child, wait = FALSE, timeout = 300)[[1]]
    if (!is.list(answer)) tools::pskill(child$pid, tools::SIGKILL)
    if (is.list(answer)) answer
  }
  hooks <- attach(NULL, name = "bench")
  for (name in c("install.packages", "View", "quit", "q", "edit", "fix")) hooks[[name]] <- function(...) invisible()

  set.seed(1)
  first <- forked({
    columns <- character()
    note <- function(i) for (value in as.list(globalenv())) if (is.list(value) || is.matrix(value)) columns <<- union(columns, c(names(value), colnames(value)))
    list(fits = run(code[seq_len(last)], seq_len(last), note), columns = { note(); columns })
  })
  set.seed(job$seed)
  kinds <- edits_of(first$columns)
  edits <- unlist(lapply(names(kinds), function(kind) lapply(kinds[[kind]], c, kind = kind)), recursive = FALSE)
  edits <- Filter(Negate(is.null), lapply(edits, function(edit) tryCatch({
    edit$code <- parsed(edit$lines)
    same <- vapply(seq_along(edit$ids), function(k) edit$ids[k] == k && identical(deparse(edit$code[[k]]), deparse(code[[k]])), NA)
    # R reads the same statements after a comment, so that it need only run the last.
    edit$from <- c(which(!same), length(same))[1]
    edit
  }, error = function(e) NULL)))

  # Each version is forked off the original where the two part.
  answers <- list()
  branch <- function(i) for (edit in Filter(function(edit) edit$from == i, edits)) {
    rest <- i:length(edit$ids)
    fits <- forked(list(run(edit$code[rest], edit$ids[rest])))
    if (is.null(fits)) next
    outcomes <- lapply(intersect(edit$ids, as.integer(names(first$fits))), function(id) {
      key <- as.character(id)
      at <- spans(edit$code)[, match(id, edit$ids)]
      fit <- if (match(id, edit$ids) < i) first$fits[[key]] else fits[[1]][[key]]
      list(line = at[1], endLine = at[2], fails = is.null(fit), moved = !isTRUE(all.equal(fit, first$fits[[key]], tolerance = 1e-10)))
    })
    answers[[length(answers) + 1]] <<- list(kind = edit$kind, line = edit$line, text = paste(edit$lines, collapse = "\n"), models = outcomes)
  }
  set.seed(1)
  run(code[seq_len(last)], seq_len(last), branch)
  jsonlite::write_json(list(original = paste(original, collapse = "\n"), edits = answers), args[2], auto_unbox = TRUE)
})
