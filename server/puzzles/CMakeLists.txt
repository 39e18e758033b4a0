add_library(rollem_puzzles STATIC
    day.c niya_attempt.c niya_daily.c puzzles.c registry.c rollem_attempt.c rollem_daily.c)
target_link_libraries(rollem_puzzles PUBLIC rollem_games)
