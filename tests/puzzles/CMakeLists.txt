foreach(name day niya queue rollem)
    rollem_test(${name} rollem_puzzles games_test_helpers)
endforeach()
