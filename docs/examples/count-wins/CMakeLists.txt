cmake_minimum_required(VERSION 3.21)
project(count-wins C)

find_package(seabattle REQUIRED)
add_executable(count-wins count_wins.c)
target_link_libraries(count-wins PRIVATE seabattle::core)
