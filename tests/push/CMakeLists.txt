foreach(name encryption endpoint subscription vapid)
    rollem_test(${name} rollem_push)
endforeach()
