file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(entree_ui STATIC ${sources})
entree_defaults(entree_ui)
set_target_properties(entree_ui PROPERTIES AUTOMOC ON)
target_link_libraries(entree_ui PUBLIC entree_engine Qt6::Widgets PRIVATE Qt6::Concurrent)
target_precompile_headers(entree_ui PRIVATE ${ENTREE_COMMON_HEADERS} ${ENTREE_WIDGET_HEADERS})

file(GLOB looks CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.qss ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(entree_ui looks PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${looks})
