add_executable(classics cpp/classics.cpp)
target_link_libraries(classics PRIVATE outplay::outplay)
add_test(NAME example.classics COMMAND classics)
set_tests_properties(example.classics PROPERTIES PASS_REGULAR_EXPRESSION
  "^flip: first, to \\+--\\+\nnim-game: take 3\ncards: 222, picks 0 3 2 1\ncolumn 3: ")

add_executable(own_game cpp/own_game.cpp)
target_link_libraries(own_game PRIVATE outplay::outplay)
add_test(NAME example.own_game COMMAND own_game)
set_tests_properties(example.own_game PROPERTIES PASS_REGULAR_EXPRESSION
  "^halving: 2\nring: second in 4\ngrundy: 4\n$")
