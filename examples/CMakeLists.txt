find_package(Threads REQUIRED)

function(add_example name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE picture ${ARGN})
endfunction()

add_example(recolor_png recolor_png.cpp)
add_example(gallery gallery.cpp)
add_example(threads threads.cpp Threads::Threads)
add_example(draw_assets assets/source/draw_assets.cpp)

find_package(SDL2 QUIET)
if(TARGET SDL2::SDL2)
    add_example(character_creator character_creator.cpp SDL2::SDL2)
else()
    message(STATUS "SDL2 was not found: the character creator is left out")
endif()
