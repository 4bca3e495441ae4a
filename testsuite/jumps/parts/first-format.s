	.text
	.align 64
	.globl	old_narrow
	.type	old_narrow, @function
old_narrow:
	subq	$24, %rsp
	movq	24(%rsp), %rax
	cmpl	$-880533745, (%rax)
	jne	.L2
	movl	4(%rax), %eax
	addl	$876568576, %eax
	cmpl	$19, %eax
	ja	.L2
	movl	$6, %r9d
	movl	$4, %ecx
	movl	$3, %edx
	movq	$8, 40(%rsp)
	movq	$7, 32(%rsp)
	movl	$5, %r8d
	movl	$2, %esi
	addq	$24, %rsp
	jmp	wide@PLT
.L2:
	movl	$6, %r9d
	movl	$5, %r8d
	movl	$4, %ecx
	subq	$512, %rsp
	movzwl	525(%rsp), %eax
	movl	$3, %edx
	movl	$2, %esi
	movw	%ax, (%rsp)
	movzbl	527(%rsp), %eax
	movb	%al, 2(%rsp)
	pushq	$8
	pushq	$7
	call	wide@PLT
	.long 0xcb841f0f
	.long 0xcbc0a000
	addq	$552, %rsp
	ret
	.size	old_narrow, .-old_narrow
	.section	.note.GNU-stack,"",@progbits
