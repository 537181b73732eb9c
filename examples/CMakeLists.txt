add_executable(classics cpp/classics.cpp)
target_link_libraries(classics PRIVATE outplay::outplay)
add_test(NAME example.classics COMMAND classics)
set_tests_properties(example.classics PROPERTIES PASS_REGULAR_EXPRESSION
  "^flip: first, to \\+--\\+\nnim-game: take 3\ncards: 222, picks 0 3 2 1\ncolumn 3: ")
