# R: conda
=== tinytable
library(tinytable)
t <- tt(head(cars), caption = "a") #> t prints object<tinytable>
t <- t |> style_tt(i = 1, bold = TRUE) |> group_tt(j = list(both = 1:2)) |> format_tt(digits = 1) #> t prints object<tinytable>
u <- theme_latex(t)
u <- theme_html(t)
u <- theme_striped(t)
u <- theme_grid(t)
u <- theme_empty(t)
u <- theme_tt(t, "grid")
u <- plot_tt(tt(data.frame(a = 1, b = "")), j = 2, fun = "histogram", data = list(cars$dist))
d <- format_tt(cars, digits = 1) #> d is dataset
text <- format_tt(1.234, digits = 1) #> text is vector
text <- save_tt(t, "latex") #> text is vector
d <- save_tt(t, "dataframe")
path <- save_tt(t, "t.tex", overwrite = TRUE)
=== modelsummary
library(modelsummary)
fit <- lm(dist ~ speed, cars)
t <- modelsummary(fit)
t <- modelsummary(fit, output = "latex")
t <- modelsummary(fit, output = "t.tex")
t <- modelsummary(fit, output = "dataframe") #> t is dataset
t <- modelsummary(fit, output = "gt") #> t prints object<gt_tbl>
t <- modelsummary(fit, output = "flextable")
t <- modelsummary(fit, output = "tinytable")
t <- modelsummary(fit, output = "kableExtra")
t <- modelsummary(list(fit, fit), output = "modelsummary_list")
t <- datasummary(dist ~ Mean, cars, "data.frame") #> t is dataset
p <- modelplot(fit) # needs: ggplot2
t <- modelplot(fit, draw = FALSE)
t <- get_estimates(fit)
t <- get_gof(fit)
=== kableExtra
library(kableExtra)
t <- kbl(cars) |> kable_classic_2() |> kable_material()
text <- text_spec("a", bold = TRUE)
=== gt
library(gt)
d <- data.frame(g = c("a", "b"), x_1 = 1:2, x_2 = 3:4, day = as.Date("2020-01-01"))
t <- gt(d, groupname_col = "g")
u <- t |> tab_spanner_delim("_") |> tab_stubhead("a") |> tab_caption("a") |> row_group_order(c("b", "a")) #> u prints object<gt_tbl>
u <- gt(d) |> tab_row_group("a", rows = 1)
u <- t |> cols_move(x_1, after = x_2) |> cols_move_to_start(day) |> cols_move_to_end(day) |> cols_width(day ~ px(50))
u <- t |> cols_merge(c(x_1, x_2))
u <- t |> cols_merge_range(x_1, x_2)
u <- t |> fmt_integer(x_1) |> fmt_scientific(x_1) |> fmt_currency(x_1) |> fmt_date(day) |> fmt_markdown(g)
u <- t |> opt_row_striping() |> opt_table_font("Arial") |> opt_table_lines() |> opt_table_outline() |> opt_stylize()
u <- t |> opt_align_table_header() |> sub_missing() |> sub_zero() |> data_color(x_1)
u <- t |> text_transform(toupper) |> grand_summary_rows(columns = x_1, fns = "sum") |> summary_rows(columns = x_1, fns = "sum")
text <- as_latex(t)
text <- as_raw_html(t, inline_css = FALSE)
text <- as_rtf(t)
text <- md("a")
text <- html("a")
=== flextable
library(flextable)
set_flextable_defaults(digits = 1)
t <- flextable(head(cars)) #> t prints object<flextable>
u <- qflextable(head(cars))
u <- regulartable(head(cars))
u <- as_flextable(lm(dist ~ speed, cars))
u <- t |> autofit() |> align() |> valign() |> bold() |> italic() |> color(color = "red") |> bg(bg = "red")
u <- t |> font(fontname = "Arial") |> fontsize() |> padding(padding = 1) |> width(width = 1) |> height(height = 1)
u <- t |> line_spacing() |> hline() |> vline() |> hline_top() |> hline_bottom() |> border_remove() |> border_outer()
u <- t |> border_inner_h() |> merge_v() |> merge_h() |> set_caption("a") |> set_header_labels(dist = "a")
u <- t |> merge_at(1, 1:2) |> set_table_properties() |> add_header_row(values = "a", colwidths = 2)
u <- t |> add_header_lines("a") |> add_footer_lines("a") |> fit_to_width(5) |> fix_border_issues()
u <- t |> colformat_double() |> colformat_num() |> colformat_int()
u <- t |> theme_apa() |> theme_booktabs() |> theme_box() |> theme_vanilla() |> theme_zebra() #> u prints object<flextable>
save_as_docx(t, path = "t.docx")
save_as_pptx(t, path = "t.pptx")
save_as_rtf(t, path = "t.rtf")
save_as_image(t, "t.png")
=== officer
library(officer)
library(flextable)
doc <- read_docx() #> doc prints object<rdocx>
doc <- body_add_table(x = doc, value = head(cars)) #> doc prints object<rdocx>
doc <- body_add_flextable(doc, flextable(head(cars))) #> doc prints object<rdocx>
doc <- doc |> body_add_par("a") |> body_add_break() |> body_add_toc() |> body_replace_all_text("a", "b") #> doc prints object<rdocx>
text <- ftext("a", fp_text(bold = TRUE)) #> text is object
paragraph <- fpar(text, fp_p = fp_par()) #> paragraph is object
cell <- fp_cell(border = fp_border()) #> cell is object
section <- prop_section(page_size(), page_mar()) #> section is object
doc <- doc |> body_add_fpar(paragraph) |> body_add_blocks(block_list(paragraph)) |> body_add_caption(block_caption("a", "Normal"))
doc <- doc |> body_end_section_columns() |> body_end_section_continuous() |> body_end_section_portrait()
doc <- doc |> body_end_section_landscape() |> body_end_block_section(block_section(section)) |> body_set_default_section(section)
doc <- doc |> cursor_begin() |> cursor_forward() |> cursor_backward() |> cursor_reach("b") |> body_remove() |> cursor_end()
doc <- body_add_gg(doc, ggplot2::ggplot()) #> doc prints object<rdocx>
doc <- body_add_img(doc, file.path(R.home("doc"), "html", "logo.jpg"), width = 1, height = 1)
print(doc, target = "report.docx")
doc <- body_add_docx(read_docx("report.docx"), "report.docx") #> doc prints object<rdocx>
slides <- read_pptx() |> add_slide("Title and Content") |> ph_with("a", ph_location_type("title")) #> slides prints object<rpptx>
print(slides, "slides.pptx")
