add_executable(simulator
    audit.c faults.c finish.c json.c main.c requests.c rules.c tab.c world.c)
target_link_libraries(simulator PRIVATE rollem_core test_support)

add_test(NAME sim/short COMMAND simulator --seed 1 --steps 3000)
