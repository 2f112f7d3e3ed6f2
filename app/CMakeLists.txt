# The commands are a library, so that tests can run them in process.
file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_library(entree_commands STATIC ${commands})
entree_defaults(entree_commands)
target_link_libraries(entree_commands PUBLIC entree_engine PRIVATE CLI11::CLI11)
target_precompile_headers(entree_commands PRIVATE ${ENTREE_COMMON_HEADERS})

add_executable(entree-cli cli_main.cpp)
target_link_libraries(entree-cli PRIVATE entree_commands)

add_executable(entree window_main.cpp)
target_link_libraries(entree PRIVATE entree_ui)

foreach(program entree entree-cli)
    entree_defaults(${program})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endforeach()
