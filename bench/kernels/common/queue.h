/* The codes and data of the kernels that run a queue as code gears.  */

#ifndef BENCH_QUEUE_H
#define BENCH_QUEUE_H

#include "driver.h"

enum Code
{
  Produce,
  Produced,
  Consumed,
  Put,
  Take,
  Exit,
  CODE_COUNT
};
enum
{
  Queue,
  Ring,
  Job,
  DATA_COUNT
};
enum
{
  CAPACITY = 16,
  BURST = 6
};

union Data
{
  struct Queue
  {
    enum Code put, take, next, when_empty;
    uint64_t item;
  } queue;
  struct Ring
  {
    unsigned head, tail;
    uint64_t items[CAPACITY];
  } ring;
  struct Job
  {
    long remaining, burst;
    uint64_t hash;
  } job;
};

#endif
