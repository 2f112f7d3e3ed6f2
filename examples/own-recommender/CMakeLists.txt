cmake_minimum_required(VERSION 3.25)
project(OwnRecommender LANGUAGES CXX)

find_package(Entree REQUIRED)

add_executable(own-recommender main.cpp)
target_link_libraries(own-recommender PRIVATE Entree::engine)
