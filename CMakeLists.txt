cmake_minimum_required(VERSION 3.25)
project(Entree VERSION 0.1.0 LANGUAGES CXX)

option(ENTREE_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Lets the linter have moc's output without building any library.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network PrintSupport Svg Widgets)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(LibArchive REQUIRED)
find_package(QCustomPlotQt6 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

include(CTest)
include(resources/cmake/targets.cmake)

add_subdirectory(engine)
add_subdirectory(ui)
add_subdirectory(app)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
