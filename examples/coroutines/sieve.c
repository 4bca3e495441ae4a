/* The primes up to a limit, from a pipeline with one coroutine for each.

     gcc -fplugin=build/cbc.so -O2 examples/coroutines/s*.c -o sieve
     ./sieve 100

   A counter sends 2, 3, 4 and so on down the pipeline.  The first number to
   reach a filter is a prime: the filter prints it, starts the next filter,
   and from then on passes on what the prime does not divide.  */

#include "scheduler.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

/* The message that closes the pipeline.  */
enum
{
  END = 0
};

/* What a thread would keep in local variables.  */
struct stage
{
  struct task task;
  struct channel input, *output;
  long number; /* The counter's last number, or a filter's prime.  */
  long limit;
};

static continuation filter_start, filter_receive;

static struct stage *
new_stage (void)
{
  struct stage *stage = calloc (1, sizeof *stage);
  if (!stage)
    err (1, "new stage");
  return stage;
}

static void
append_filter (struct stage *stage)
{
  struct stage *filter = new_stage ();
  stage->output = &filter->input;
  spawn (&stage->task, &filter->task, filter_start);
}

static __code
filter_number (struct task *self)
{
  struct stage *filter = (struct stage *)self;
  if (self->message == END)
    goto send_to (self, filter->output, END, finish);
  if (self->message % filter->number == 0)
    goto filter_receive (self);
  goto send_to (self, filter->output, self->message, filter_receive);
}

static __code
filter_receive (struct task *self)
{
  goto receive_from (self, &((struct stage *)self)->input, filter_number);
}

static __code
filter_prime (struct task *self)
{
  struct stage *filter = (struct stage *)self;
  if (self->message == END)
    goto finish (self);
  filter->number = self->message;
  printf ("%ld\n", filter->number);
  append_filter (filter);
  goto filter_receive (self);
}

static __code
filter_start (struct task *self)
{
  goto receive_from (self, &((struct stage *)self)->input, filter_prime);
}

static __code
counter_next (struct task *self)
{
  struct stage *counter = (struct stage *)self;
  if (counter->number >= counter->limit)
    goto send_to (self, counter->output, END, finish);
  goto send_to (self, counter->output, ++counter->number, counter_next);
}

static __code
counter_start (struct task *self)
{
  append_filter ((struct stage *)self);
  goto counter_next (self);
}

int
main (int argc, char **argv)
{
  struct stage *counter = new_stage ();
  counter->number = 1;
  counter->limit = argc > 1 ? atol (argv[1]) : 100;
  if (run_tasks (&counter->task, counter_start) != 0)
    errx (1, "deadlock");
  return 0;
}
