add_executable(engine bindings.cpp engine.cpp plain_text.cpp)
target_link_libraries(engine PRIVATE tool_core)
# The page gives the module its own copy of the code, and allows neither files nor eval.
target_link_options(engine PRIVATE --bind -sMODULARIZE -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0
                                   -sDYNAMIC_EXECUTION=0 -sABORTING_MALLOC=0)
