foreach(engine box2d2 box2d3 chipmunk bullet ode jolt)
    add_engine_program(crowd_benchmark_${engine} ${engine} crowd.layers benchmark.cpp ${engine}.cpp)
endforeach()
