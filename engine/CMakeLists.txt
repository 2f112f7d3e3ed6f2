file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(entree_engine STATIC ${sources})
entree_defaults(entree_engine)
target_link_libraries(entree_engine
    PUBLIC Qt6::Core
    PRIVATE Qt6::Network ${CSV_LIBRARY} Boost::headers Eigen3::Eigen EXPAT::EXPAT LibArchive::LibArchive SQLiteCpp
        Threads::Threads tomlplusplus::tomlplusplus ZLIB::ZLIB)
target_include_directories(entree_engine SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR})
target_precompile_headers(entree_engine PRIVATE ${ENTREE_COMMON_HEADERS})

file(GLOB_RECURSE data CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/*.toml)
qt_add_resources(entree_engine data PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${data})
