cmake_minimum_required(VERSION 3.21)
project(test_package LANGUAGES CXX)

find_package(colormatrix CONFIG REQUIRED)
add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE colormatrix::colormatrix)
