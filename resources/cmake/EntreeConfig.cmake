# For find_package(Entree). The engine is a static library, so its own libraries are needed too.
include(CMakeFindDependencyMacro)
enable_language(C)

find_dependency(Qt6 6.4 COMPONENTS Core Network)
find_dependency(EXPAT)
find_dependency(LibArchive)
find_dependency(SQLiteCpp)
find_dependency(tomlplusplus)
find_dependency(ZLIB)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/EntreeTargets.cmake)
