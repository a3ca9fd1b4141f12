# R: conda
library(shiny)
server <- function(input, output, session) {
  output$text <- renderText({
    d <- slim() #> d is dataset(speed)
    s <- state$data #> s may be null dataset
    p <- picked() #> p may be vector dataset
    nrow(d)
  })
  slim <- reactive(cars[cars$speed > input$least, "speed", drop = FALSE])
  state <- reactiveValues(data = NULL)
  picked <- reactiveVal(1)
  count <- 0
  observeEvent(input$go, {
    count <<- count + 1
    n <- count
    state$data <- cars
    picked(cars)
  })
}
app <- shinyApp(fluidPage(), server)
testServer(app, {
  session$setInputs(least = 10)
  output$text
  session$setInputs(go = 1)
  session$setInputs(go = 2)
  output$text
})
