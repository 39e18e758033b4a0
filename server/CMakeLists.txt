# Each folder is a library, and links only to those listed before it.
foreach(layer base games puzzles core store quotes push net app)
    add_subdirectory(${layer})
endforeach()
