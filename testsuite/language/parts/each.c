void
each (int count, void (*visit) (int, void *), void *data)
{
  for (int i = 0; i < count; i++)
    visit (i, data);
}
