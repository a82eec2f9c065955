// Jolt's thread pool, made plain to ThreadSanitizer. The library is not instrumented, so TSan
// cannot see how it orders its jobs. This tells it that a job comes after all that had ended when
// it began. Jobs that run at the same time stay unordered, so races between callbacks are still
// found.
#ifndef TESTS_ENGINES_JOLT_JOBS_H
#define TESTS_ENGINES_JOLT_JOBS_H

#include <Jolt/Jolt.h>

#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <atomic>

// What the library copies and frees would be seen, but not the order in which it does so.
// NOLINTNEXTLINE(bugprone-reserved-identifier): TSan looks for this name
extern "C" __attribute__((used)) inline const char *__tsan_default_options() {
    return "ignore_noninstrumented_modules=0:ignore_interceptors_accesses=1";
}

class Jobs final : JPH::JobSystem {
public:
    explicit Jobs(int workers) : pool(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, workers) {}

    JPH::EPhysicsUpdateError update(JPH::PhysicsSystem &system, JPH::TempAllocator &scratch) {
        end();
        JobSystem *chosen = pool.GetMaxConcurrency() > 1 ? static_cast<JobSystem *>(this) : &pool;
        JPH::EPhysicsUpdateError error = system.Update(1.0F / 60, 1, &scratch, chosen);
        begin();
        return error;
    }

private:
    void begin() const {
        (void)ended.load(std::memory_order_acquire);
    }

    void end() {
        ended.fetch_add(1, std::memory_order_release);
    }

    JobHandle CreateJob(const char *name, JPH::ColorArg colour, const JobFunction &work,
                        JPH::uint32 dependencies) override {
        JobFunction ordered = [this, work] {
            begin();
            work();
            end();
        };
        return pool.CreateJob(name, colour, ordered, dependencies);
    }

    int GetMaxConcurrency() const override {
        return pool.GetMaxConcurrency();
    }

    Barrier *CreateBarrier() override {
        return pool.CreateBarrier();
    }

    void DestroyBarrier(Barrier *barrier) override {
        pool.DestroyBarrier(barrier);
    }

    void WaitForJobs(Barrier *barrier) override {
        pool.WaitForJobs(barrier);
    }

    // The jobs belong to the pool, which queues and frees them.
    void QueueJob(Job * /*job*/) override {}
    void QueueJobs(Job ** /*jobs*/, JPH::uint /*count*/) override {}
    void FreeJob(Job * /*job*/) override {}

    JPH::JobSystemThreadPool pool;
    std::atomic<unsigned> ended{0};
};

#endif
