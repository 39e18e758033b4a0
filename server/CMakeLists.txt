# Each folder is a library, and links only to those listed before it.
foreach(layer base games core store quotes net app)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt")
        add_subdirectory(${layer})
    endif()
endforeach()
