find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(entree_test_support STATIC ${support})
entree_defaults(entree_test_support)
target_link_libraries(entree_test_support PUBLIC
    entree_commands entree_ui Qt6::Network Qt6::Test LibArchive::LibArchive SQLiteCpp Eigen3::Eigen rapidcheck)
target_compile_definitions(entree_test_support PUBLIC
    ENTREE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ENTREE_CLI="${PROJECT_BINARY_DIR}/bin/entree-cli")
target_precompile_headers(entree_test_support PRIVATE
    ${ENTREE_COMMON_HEADERS} ${ENTREE_WIDGET_HEADERS} <QTest> <rapidcheck.h>)

function(entree_test_program name)
    add_executable(${name} ${ARGN})
    entree_defaults(${name})
    target_link_libraries(${name} PRIVATE entree_test_support)
    target_precompile_headers(${name} REUSE_FROM entree_test_support)
    set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
    add_dependencies(${name} entree-cli)
endfunction()

# A closed port on this machine stands in for UCI and Overpass, so that no test can reach the network.
set(nowhere http://127.0.0.1:1/)
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(source ${tests})
    string(REPLACE "_test.cpp" "" name ${source})
    string(REPLACE "/" "_" program "test_${name}")
    entree_test_program(${program} ${source})
    add_test(NAME ${name} COMMAND ${program})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;ENTREE_UCI_URL=${nowhere};ENTREE_CONSUMERS_URL=${nowhere};ENTREE_OVERPASS_URL=${nowhere}"
        SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z]+::initTestCase"
        TIMEOUT 1800)
endforeach()

add_test(NAME example COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
    -DWORK=${CMAKE_CURRENT_BINARY_DIR}/example "-DFLAGS=${CMAKE_CXX_FLAGS}" -P ${CMAKE_CURRENT_SOURCE_DIR}/example/example.cmake)
# So that the compiler's warnings and the linter reach it too.
add_library(entree_example OBJECT ${PROJECT_SOURCE_DIR}/examples/own-recommender/main.cpp)
entree_defaults(entree_example)
target_link_libraries(entree_example PRIVATE Entree::engine)

file(GLOB bench CONFIGURE_DEPENDS bench/*.cpp bench/*.h)
entree_test_program(entree-bench ${bench})

# Only clang has libFuzzer, so elsewhere this is compiled but not linked.
if(CMAKE_CXX_FLAGS MATCHES fuzzer)
    add_executable(entree-fuzz fuzz/fuzz_main.cpp)
    target_link_options(entree-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(entree-fuzz OBJECT fuzz/fuzz_main.cpp)
endif()
entree_defaults(entree-fuzz)
target_link_libraries(entree-fuzz PRIVATE entree_engine)
