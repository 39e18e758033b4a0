add_library(rollem_games STATIC
    registry.c seed.c
    niya/coach.c niya/niya.c niya/round.c niya/rules.c niya/save.c niya/solver.c niya/view.c
    rollem/coach.c rollem/rollem.c rollem/round.c rollem/rules.c rollem/save.c rollem/solver.c
    rollem/view.c)
target_link_libraries(rollem_games PUBLIC rollem_base Threads::Threads)
