file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(entree_engine STATIC ${sources})
add_library(Entree::engine ALIAS entree_engine)
entree_defaults(entree_engine)
set_target_properties(entree_engine PROPERTIES EXPORT_NAME engine)
target_compile_features(entree_engine PUBLIC cxx_std_20)
target_link_libraries(entree_engine
    PUBLIC Qt6::Core
    PRIVATE Qt6::Network ${CSV_LIBRARY} $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:Eigen3::Eigen> EXPAT::EXPAT
        LibArchive::LibArchive SQLiteCpp Threads::Threads tomlplusplus::tomlplusplus ZLIB::ZLIB)
target_include_directories(entree_engine SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR})
target_precompile_headers(entree_engine PRIVATE ${ENTREE_COMMON_HEADERS})

file(GLOB_RECURSE data CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/*.toml)
qt_add_resources(entree_engine data PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${data} OUTPUT_TARGETS resources)

# For other projects: cmake --install build --component engine
set(apart COMPONENT engine EXCLUDE_FROM_ALL)
set(configs ${CMAKE_INSTALL_LIBDIR}/cmake/Entree)
install(TARGETS entree_engine ${resources} EXPORT EntreeTargets
    ARCHIVE ${apart}
    OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/entree ${apart}
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/entree)
install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/entree/engine ${apart} FILES_MATCHING PATTERN *.h)
install(EXPORT EntreeTargets NAMESPACE Entree:: DESTINATION ${configs} ${apart})
install(FILES ${PROJECT_SOURCE_DIR}/resources/cmake/EntreeConfig.cmake DESTINATION ${configs} ${apart})
