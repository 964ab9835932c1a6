// Generated from kernels.h by `./dev generate`. Do not edit.
R"ptx(.version 8.0
.target sm_75
.address_size 64
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9all_hostsE = 1;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_35_bitE = 2;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_37_bitE = 4;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_50_bitE = 8;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_52_bitE = 16;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_53_bitE = 32;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_60_bitE = 64;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_61_bitE = 128;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_62_bitE = 256;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_70_bitE = 512;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_72_bitE = 1024;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_75_bitE = 2048;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_80_bitE = 4096;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_86_bitE = 8192;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_87_bitE = 16384;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_89_bitE = 32768;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail9sm_90_bitE = 65536;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target6detail11all_devicesE = 131070;
.global .align 8 .b8 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target7is_hostE[8] = {1, 0, 0, 0, 0, 0, 0, 0};
.global .align 8 .b8 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target9is_deviceE[8] = {254, 255, 1, 0, 0, 0, 0, 0};
.global .align 8 .b8 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target10any_targetE[8] = {255, 255, 1, 0, 0, 0, 0, 0};
.global .align 8 .b8 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target9no_targetE[8];
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_35E = 35;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_37E = 37;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_50E = 50;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_52E = 52;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_53E = 53;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_60E = 60;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_61E = 61;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_62E = 62;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_70E = 70;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_72E = 72;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_75E = 75;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_80E = 80;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_86E = 86;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_87E = 87;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_89E = 89;
.global .align 8 .u64 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map2nv6target5sm_90E = 90;
.global .align 4 .u32 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map8kernpick4cuda7kernels9kMostAxesE = 8;
.global .align 4 .u32 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map8kernpick4cuda7kernels4kRunE = 8;
.global .align 4 .u32 _ZN39_INTERNAL_00000000_10_kernels_cu_kp_map8kernpick4cuda7kernels11kHalfRebiasE = 939524096;
.visible .entry kp_map(
	.param .align 8 .b8 kp_map_param_0[336]
)
{
	.reg .pred 	%p<150>;
	.reg .f32 	%f<88>;
	.reg .b32 	%r<228>;
	.reg .f64 	%fd<125>;
	.reg .b64 	%rd<295>;
	mov.b64 	%rd131, kp_map_param_0;
	mov.u64 	%rd3, %rd131;
	mov.u32 	%r69, %ctaid.x;
	mov.u32 	%r70, %ntid.x;
	cvt.u64.u32 	%rd1, %r70;
	mul.wide.u32 	%rd132, %r69, %r70;
	mov.u32 	%r71, %tid.x;
	cvt.u64.u32 	%rd133, %r71;
	add.s64 	%rd245, %rd132, %rd133;
	ld.param.u64 	%rd134, [kp_map_param_0+72];
	setp.ge.s64 	%p1, %rd245, %rd134;
	@%p1 bra 	$L__BB0_236;
	mov.u32 	%r72, %nctaid.x;
	cvt.u64.u32 	%rd135, %r72;
	mul.lo.s64 	%rd4, %rd135, %rd1;
$L__BB0_2:
	add.s64 	%rd244, %rd3, 64;
	ld.param.u64 	%rd253, [%rd3];
	ld.param.u64 	%rd254, [%rd3+24];
	ld.param.u64 	%rd255, [%rd3+48];
	ld.param.u32 	%r1, [%rd244+4];
	setp.lt.s32 	%p2, %r1, 1;
	mov.u64 	%rd246, %rd245;
	@%p2 bra 	$L__BB0_8;
	ld.param.u64 	%rd10, [%rd3+80];
	mov.u64 	%rd246, 0;
	setp.eq.s32 	%p3, %r1, 1;
	@%p3 bra 	$L__BB0_7;
	or.b64  	%rd137, %rd245, %rd10;
	and.b64  	%rd138, %rd137, -4294967296;
	setp.eq.s64 	%p4, %rd138, 0;
	@%p4 bra 	$L__BB0_6;
	div.s64 	%rd246, %rd245, %rd10;
	bra.uni 	$L__BB0_7;
$L__BB0_6:
	cvt.u32.u64 	%r73, %rd10;
	cvt.u32.u64 	%r74, %rd245;
	div.u32 	%r75, %r74, %r73;
	cvt.u64.u32 	%rd246, %r75;
$L__BB0_7:
	mul.lo.s64 	%rd139, %rd246, %rd10;
	sub.s64 	%rd140, %rd245, %rd139;
	ld.param.u64 	%rd141, [%rd3+88];
	mul.lo.s64 	%rd142, %rd140, %rd141;
	add.s64 	%rd253, %rd142, %rd253;
	ld.param.u64 	%rd143, [%rd3+96];
	mul.lo.s64 	%rd144, %rd140, %rd143;
	add.s64 	%rd254, %rd144, %rd254;
	ld.param.u64 	%rd145, [%rd3+104];
	mul.lo.s64 	%rd146, %rd145, %rd140;
	add.s64 	%rd255, %rd146, %rd255;
$L__BB0_8:
	setp.lt.s32 	%p5, %r1, 2;
	@%p5 bra 	$L__BB0_14;
	ld.param.u64 	%rd21, [%rd3+112];
	mov.u64 	%rd251, 0;
	setp.eq.s32 	%p6, %r1, 2;
	@%p6 bra 	$L__BB0_13;
	or.b64  	%rd148, %rd246, %rd21;
	and.b64  	%rd149, %rd148, -4294967296;
	setp.eq.s64 	%p7, %rd149, 0;
	@%p7 bra 	$L__BB0_12;
	div.s64 	%rd251, %rd246, %rd21;
	bra.uni 	$L__BB0_13;
$L__BB0_12:
	cvt.u32.u64 	%r76, %rd21;
	cvt.u32.u64 	%r77, %rd246;
	div.u32 	%r78, %r77, %r76;
	cvt.u64.u32 	%rd251, %r78;
$L__BB0_13:
	mul.lo.s64 	%rd150, %rd251, %rd21;
	sub.s64 	%rd151, %rd246, %rd150;
	ld.param.u64 	%rd152, [%rd3+120];
	mul.lo.s64 	%rd153, %rd151, %rd152;
	add.s64 	%rd253, %rd153, %rd253;
	ld.param.u64 	%rd154, [%rd3+128];
	mul.lo.s64 	%rd155, %rd151, %rd154;
	add.s64 	%rd254, %rd155, %rd254;
	ld.param.u64 	%rd156, [%rd3+136];
	mul.lo.s64 	%rd157, %rd156, %rd151;
	add.s64 	%rd255, %rd157, %rd255;
	mov.u64 	%rd246, %rd251;
$L__BB0_14:
	setp.lt.s32 	%p8, %r1, 3;
	@%p8 bra 	$L__BB0_20;
	ld.param.u64 	%rd32, [%rd3+144];
	mov.u64 	%rd256, 0;
	setp.eq.s32 	%p9, %r1, 3;
	@%p9 bra 	$L__BB0_19;
	or.b64  	%rd159, %rd246, %rd32;
	and.b64  	%rd160, %rd159, -4294967296;
	setp.eq.s64 	%p10, %rd160, 0;
	@%p10 bra 	$L__BB0_18;
	div.s64 	%rd256, %rd246, %rd32;
	bra.uni 	$L__BB0_19;
$L__BB0_18:
	cvt.u32.u64 	%r79, %rd32;
	cvt.u32.u64 	%r80, %rd246;
	div.u32 	%r81, %r80, %r79;
	cvt.u64.u32 	%rd256, %r81;
$L__BB0_19:
	mul.lo.s64 	%rd161, %rd256, %rd32;
	sub.s64 	%rd162, %rd246, %rd161;
	ld.param.u64 	%rd163, [%rd3+152];
	mul.lo.s64 	%rd164, %rd162, %rd163;
	add.s64 	%rd253, %rd164, %rd253;
	ld.param.u64 	%rd165, [%rd3+160];
	mul.lo.s64 	%rd166, %rd162, %rd165;
	add.s64 	%rd254, %rd166, %rd254;
	ld.param.u64 	%rd167, [%rd3+168];
	mul.lo.s64 	%rd168, %rd167, %rd162;
	add.s64 	%rd255, %rd168, %rd255;
	mov.u64 	%rd246, %rd256;
$L__BB0_20:
	setp.lt.s32 	%p11, %r1, 4;
	@%p11 bra 	$L__BB0_26;
	ld.param.u64 	%rd43, [%rd3+176];
	mov.u64 	%rd261, 0;
	setp.eq.s32 	%p12, %r1, 4;
	@%p12 bra 	$L__BB0_25;
	or.b64  	%rd170, %rd246, %rd43;
	and.b64  	%rd171, %rd170, -4294967296;
	setp.eq.s64 	%p13, %rd171, 0;
	@%p13 bra 	$L__BB0_24;
	div.s64 	%rd261, %rd246, %rd43;
	bra.uni 	$L__BB0_25;
$L__BB0_24:
	cvt.u32.u64 	%r82, %rd43;
	cvt.u32.u64 	%r83, %rd246;
	div.u32 	%r84, %r83, %r82;
	cvt.u64.u32 	%rd261, %r84;
$L__BB0_25:
	mul.lo.s64 	%rd172, %rd261, %rd43;
	sub.s64 	%rd173, %rd246, %rd172;
	ld.param.u64 	%rd174, [%rd3+184];
	mul.lo.s64 	%rd175, %rd173, %rd174;
	add.s64 	%rd253, %rd175, %rd253;
	ld.param.u64 	%rd176, [%rd3+192];
	mul.lo.s64 	%rd177, %rd173, %rd176;
	add.s64 	%rd254, %rd177, %rd254;
	ld.param.u64 	%rd178, [%rd3+200];
	mul.lo.s64 	%rd179, %rd178, %rd173;
	add.s64 	%rd255, %rd179, %rd255;
	mov.u64 	%rd246, %rd261;
$L__BB0_26:
	setp.lt.s32 	%p14, %r1, 5;
	@%p14 bra 	$L__BB0_32;
	ld.param.u64 	%rd54, [%rd3+208];
	mov.u64 	%rd266, 0;
	setp.eq.s32 	%p15, %r1, 5;
	@%p15 bra 	$L__BB0_31;
	or.b64  	%rd181, %rd246, %rd54;
	and.b64  	%rd182, %rd181, -4294967296;
	setp.eq.s64 	%p16, %rd182, 0;
	@%p16 bra 	$L__BB0_30;
	div.s64 	%rd266, %rd246, %rd54;
	bra.uni 	$L__BB0_31;
$L__BB0_30:
	cvt.u32.u64 	%r85, %rd54;
	cvt.u32.u64 	%r86, %rd246;
	div.u32 	%r87, %r86, %r85;
	cvt.u64.u32 	%rd266, %r87;
$L__BB0_31:
	mul.lo.s64 	%rd183, %rd266, %rd54;
	sub.s64 	%rd184, %rd246, %rd183;
	ld.param.u64 	%rd185, [%rd3+216];
	mul.lo.s64 	%rd186, %rd184, %rd185;
	add.s64 	%rd253, %rd186, %rd253;
	ld.param.u64 	%rd187, [%rd3+224];
	mul.lo.s64 	%rd188, %rd184, %rd187;
	add.s64 	%rd254, %rd188, %rd254;
	ld.param.u64 	%rd189, [%rd3+232];
	mul.lo.s64 	%rd190, %rd189, %rd184;
	add.s64 	%rd255, %rd190, %rd255;
	mov.u64 	%rd246, %rd266;
$L__BB0_32:
	setp.lt.s32 	%p17, %r1, 6;
	@%p17 bra 	$L__BB0_38;
	ld.param.u64 	%rd65, [%rd3+240];
	mov.u64 	%rd271, 0;
	setp.eq.s32 	%p18, %r1, 6;
	@%p18 bra 	$L__BB0_37;
	or.b64  	%rd192, %rd246, %rd65;
	and.b64  	%rd193, %rd192, -4294967296;
	setp.eq.s64 	%p19, %rd193, 0;
	@%p19 bra 	$L__BB0_36;
	div.s64 	%rd271, %rd246, %rd65;
	bra.uni 	$L__BB0_37;
$L__BB0_36:
	cvt.u32.u64 	%r88, %rd65;
	cvt.u32.u64 	%r89, %rd246;
	div.u32 	%r90, %r89, %r88;
	cvt.u64.u32 	%rd271, %r90;
$L__BB0_37:
	mul.lo.s64 	%rd194, %rd271, %rd65;
	sub.s64 	%rd195, %rd246, %rd194;
	ld.param.u64 	%rd196, [%rd3+248];
	mul.lo.s64 	%rd197, %rd195, %rd196;
	add.s64 	%rd253, %rd197, %rd253;
	ld.param.u64 	%rd198, [%rd3+256];
	mul.lo.s64 	%rd199, %rd195, %rd198;
	add.s64 	%rd254, %rd199, %rd254;
	ld.param.u64 	%rd200, [%rd3+264];
	mul.lo.s64 	%rd201, %rd200, %rd195;
	add.s64 	%rd255, %rd201, %rd255;
	mov.u64 	%rd246, %rd271;
$L__BB0_38:
	setp.lt.s32 	%p20, %r1, 7;
	@%p20 bra 	$L__BB0_44;
	ld.param.u64 	%rd76, [%rd3+272];
	mov.u64 	%rd276, 0;
	setp.eq.s32 	%p21, %r1, 7;
	@%p21 bra 	$L__BB0_43;
	or.b64  	%rd203, %rd246, %rd76;
	and.b64  	%rd204, %rd203, -4294967296;
	setp.eq.s64 	%p22, %rd204, 0;
	@%p22 bra 	$L__BB0_42;
	div.s64 	%rd276, %rd246, %rd76;
	bra.uni 	$L__BB0_43;
$L__BB0_42:
	cvt.u32.u64 	%r91, %rd76;
	cvt.u32.u64 	%r92, %rd246;
	div.u32 	%r93, %r92, %r91;
	cvt.u64.u32 	%rd276, %r93;
$L__BB0_43:
	mul.lo.s64 	%rd205, %rd276, %rd76;
	sub.s64 	%rd206, %rd246, %rd205;
	ld.param.u64 	%rd207, [%rd3+280];
	mul.lo.s64 	%rd208, %rd206, %rd207;
	add.s64 	%rd253, %rd208, %rd253;
	ld.param.u64 	%rd209, [%rd3+288];
	mul.lo.s64 	%rd210, %rd206, %rd209;
	add.s64 	%rd254, %rd210, %rd254;
	ld.param.u64 	%rd211, [%rd3+296];
	mul.lo.s64 	%rd212, %rd211, %rd206;
	add.s64 	%rd255, %rd212, %rd255;
	mov.u64 	%rd246, %rd276;
$L__BB0_44:
	setp.lt.s32 	%p23, %r1, 8;
	@%p23 bra 	$L__BB0_50;
	ld.param.u64 	%rd87, [%rd3+304];
	mov.u64 	%rd281, 0;
	setp.eq.s32 	%p24, %r1, 8;
	@%p24 bra 	$L__BB0_49;
	or.b64  	%rd214, %rd246, %rd87;
	and.b64  	%rd215, %rd214, -4294967296;
	setp.eq.s64 	%p25, %rd215, 0;
	@%p25 bra 	$L__BB0_48;
	div.s64 	%rd281, %rd246, %rd87;
	bra.uni 	$L__BB0_49;
$L__BB0_48:
	cvt.u32.u64 	%r94, %rd87;
	cvt.u32.u64 	%r95, %rd246;
	div.u32 	%r96, %r95, %r94;
	cvt.u64.u32 	%rd281, %r96;
$L__BB0_49:
	mul.lo.s64 	%rd216, %rd281, %rd87;
	sub.s64 	%rd217, %rd246, %rd216;
	ld.param.u64 	%rd218, [%rd3+312];
	mul.lo.s64 	%rd219, %rd217, %rd218;
	add.s64 	%rd253, %rd219, %rd253;
	ld.param.u64 	%rd220, [%rd3+320];
	mul.lo.s64 	%rd221, %rd217, %rd220;
	add.s64 	%rd254, %rd221, %rd254;
	ld.param.u64 	%rd222, [%rd3+328];
	mul.lo.s64 	%rd223, %rd222, %rd217;
	add.s64 	%rd255, %rd223, %rd255;
$L__BB0_50:
	ld.param.v2.u32 	{%r97, %r98}, [%rd3+56];
	ld.param.u32 	%r99, [%rd3+64];
	setp.eq.s32 	%p26, %r99, 0;
	@%p26 bra 	$L__BB0_153;
	setp.eq.s64 	%p27, %rd253, 0;
	@%p27 bra 	$L__BB0_77;
	ld.param.u32 	%r4, [%rd3+16];
	mov.u64 	%rd285, 8;
	setp.eq.s32 	%p28, %r4, 3;
	@%p28 bra 	$L__BB0_57;
	setp.eq.s32 	%p29, %r4, 5;
	@%p29 bra 	$L__BB0_57;
	setp.ne.s32 	%p30, %r4, 6;
	@%p30 bra 	$L__BB0_56;
	mov.u64 	%rd285, 1;
	bra.uni 	$L__BB0_57;
$L__BB0_153:
	setp.eq.s64 	%p97, %rd253, 0;
	@%p97 bra 	$L__BB0_171;
	ld.param.u32 	%r43, [%rd3+16];
	mov.u64 	%rd289, 8;
	setp.eq.s32 	%p98, %r43, 3;
	@%p98 bra 	$L__BB0_159;
	setp.eq.s32 	%p99, %r43, 5;
	@%p99 bra 	$L__BB0_159;
	setp.ne.s32 	%p100, %r43, 6;
	@%p100 bra 	$L__BB0_158;
	mov.u64 	%rd289, 1;
	bra.uni 	$L__BB0_159;
$L__BB0_77:
	ld.param.f64 	%fd7, [%rd3+8];
	bra.uni 	$L__BB0_78;
$L__BB0_171:
	ld.param.f64 	%fd115, [%rd3+8];
	cvt.rn.f32.f64 	%f87, %fd115;
	bra.uni 	$L__BB0_172;
$L__BB0_56:
	or.b32  	%r100, %r4, 4;
	setp.eq.s32 	%p31, %r100, 4;
	selp.b64 	%rd285, 4, 2, %p31;
$L__BB0_57:
	setp.eq.s64 	%p32, %rd285, 8;
	@%p32 bra 	$L__BB0_63;
	bra.uni 	$L__BB0_58;
$L__BB0_63:
	ld.u64 	%rd102, [%rd253];
	bra.uni 	$L__BB0_64;
$L__BB0_58:
	setp.eq.s64 	%p33, %rd285, 1;
	@%p33 bra 	$L__BB0_62;
	bra.uni 	$L__BB0_59;
$L__BB0_62:
	ld.u8 	%rd102, [%rd253];
	bra.uni 	$L__BB0_64;
$L__BB0_59:
	setp.eq.s64 	%p34, %rd285, 4;
	@%p34 bra 	$L__BB0_61;
	bra.uni 	$L__BB0_60;
$L__BB0_61:
	ld.u32 	%r6, [%rd253];
	cvt.u64.u32 	%rd102, %r6;
	bra.uni 	$L__BB0_64;
$L__BB0_158:
	or.b32  	%r168, %r43, 4;
	setp.eq.s32 	%p101, %r168, 4;
	selp.b64 	%rd289, 4, 2, %p101;
$L__BB0_159:
	setp.eq.s64 	%p102, %rd289, 8;
	@%p102 bra 	$L__BB0_165;
	bra.uni 	$L__BB0_160;
$L__BB0_165:
	ld.u64 	%rd290, [%rd253];
	bra.uni 	$L__BB0_166;
$L__BB0_160:
	setp.eq.s64 	%p103, %rd289, 1;
	@%p103 bra 	$L__BB0_164;
	bra.uni 	$L__BB0_161;
$L__BB0_164:
	ld.u8 	%rd290, [%rd253];
	bra.uni 	$L__BB0_166;
$L__BB0_161:
	setp.eq.s64 	%p104, %rd289, 4;
	@%p104 bra 	$L__BB0_163;
	bra.uni 	$L__BB0_162;
$L__BB0_163:
	ld.u32 	%r45, [%rd253];
	cvt.u64.u32 	%rd290, %r45;
	bra.uni 	$L__BB0_166;
$L__BB0_60:
	ld.u16 	%r5, [%rd253];
	cvt.u64.u32 	%rd102, %r5;
$L__BB0_64:
	setp.eq.s32 	%p35, %r4, 6;
	@%p35 bra 	$L__BB0_76;
	bra.uni 	$L__BB0_65;
$L__BB0_76:
	setp.ne.s64 	%p43, %rd102, 0;
	selp.f64 	%fd7, 0d3FF0000000000000, 0d0000000000000000, %p43;
	bra.uni 	$L__BB0_78;
$L__BB0_65:
	setp.eq.s32 	%p36, %r4, 4;
	@%p36 bra 	$L__BB0_75;
	bra.uni 	$L__BB0_66;
$L__BB0_75:
	cvt.u32.u64 	%r111, %rd102;
	cvt.rn.f64.s32 	%fd7, %r111;
	bra.uni 	$L__BB0_78;
$L__BB0_66:
	setp.eq.s32 	%p37, %r4, 5;
	@%p37 bra 	$L__BB0_74;
	bra.uni 	$L__BB0_67;
$L__BB0_74:
	cvt.rn.f64.s64 	%fd7, %rd102;
	bra.uni 	$L__BB0_78;
$L__BB0_67:
	@%p28 bra 	$L__BB0_73;
	bra.uni 	$L__BB0_68;
$L__BB0_73:
	mov.b64 	%fd7, %rd102;
	bra.uni 	$L__BB0_78;
$L__BB0_162:
	ld.u16 	%r44, [%rd253];
	cvt.u64.u32 	%rd290, %r44;
$L__BB0_166:
	cvt.u32.u64 	%r225, %rd290;
	setp.eq.s32 	%p105, %r43, 0;
	@%p105 bra 	$L__BB0_170;
	setp.eq.s32 	%p106, %r43, 2;
	@%p106 bra 	$L__BB0_169;
	bra.uni 	$L__BB0_168;
$L__BB0_169:
	shl.b32 	%r225, %r225, 16;
	bra.uni 	$L__BB0_170;
$L__BB0_168:
	and.b32  	%r169, %r225, 32767;
	shl.b32 	%r170, %r225, 13;
	and.b32  	%r171, %r170, 268427264;
	add.s32 	%r172, %r171, 939524096;
	setp.gt.u32 	%p107, %r169, 31743;
	or.b32  	%r173, %r171, 2139095040;
	selp.b32 	%r174, %r173, %r172, %p107;
	setp.lt.u32 	%p108, %r169, 1024;
	cvt.rn.f32.u32 	%f34, %r169;
	mul.rn.f32 	%f35, %f34, 0f33800000;
	mov.b32 	%r175, %f35;
	selp.b32 	%r176, %r175, %r174, %p108;
	shl.b32 	%r177, %r225, 16;
	and.b32  	%r178, %r177, -2147483648;
	or.b32  	%r225, %r176, %r178;
$L__BB0_170:
	mov.b32 	%f87, %r225;
$L__BB0_172:
	setp.eq.s64 	%p109, %rd254, 0;
	@%p109 bra 	$L__BB0_190;
	ld.param.u32 	%r51, [%rd3+40];
	mov.u64 	%rd291, 8;
	setp.eq.s32 	%p110, %r51, 3;
	@%p110 bra 	$L__BB0_178;
	setp.eq.s32 	%p111, %r51, 5;
	@%p111 bra 	$L__BB0_178;
	setp.ne.s32 	%p112, %r51, 6;
	@%p112 bra 	$L__BB0_177;
	mov.u64 	%rd291, 1;
	bra.uni 	$L__BB0_178;
$L__BB0_190:
	ld.param.f64 	%fd116, [%rd3+32];
	cvt.rn.f32.f64 	%f10, %fd116;
	bra.uni 	$L__BB0_191;
$L__BB0_177:
	or.b32  	%r179, %r51, 4;
	setp.eq.s32 	%p113, %r179, 4;
	selp.b64 	%rd291, 4, 2, %p113;
$L__BB0_178:
	setp.eq.s64 	%p114, %rd291, 8;
	@%p114 bra 	$L__BB0_184;
	bra.uni 	$L__BB0_179;
$L__BB0_184:
	ld.u64 	%rd292, [%rd254];
	bra.uni 	$L__BB0_185;
$L__BB0_179:
	setp.eq.s64 	%p115, %rd291, 1;
	@%p115 bra 	$L__BB0_183;
	bra.uni 	$L__BB0_180;
$L__BB0_183:
	ld.u8 	%rd292, [%rd254];
	bra.uni 	$L__BB0_185;
$L__BB0_180:
	setp.eq.s64 	%p116, %rd291, 4;
	@%p116 bra 	$L__BB0_182;
	bra.uni 	$L__BB0_181;
$L__BB0_182:
	ld.u32 	%r53, [%rd254];
	cvt.u64.u32 	%rd292, %r53;
	bra.uni 	$L__BB0_185;
$L__BB0_181:
	ld.u16 	%r52, [%rd254];
	cvt.u64.u32 	%rd292, %r52;
$L__BB0_185:
	cvt.u32.u64 	%r226, %rd292;
	setp.eq.s32 	%p117, %r51, 0;
	@%p117 bra 	$L__BB0_189;
	setp.eq.s32 	%p118, %r51, 2;
	@%p118 bra 	$L__BB0_188;
	bra.uni 	$L__BB0_187;
$L__BB0_188:
	shl.b32 	%r226, %r226, 16;
	bra.uni 	$L__BB0_189;
$L__BB0_187:
	and.b32  	%r180, %r226, 32767;
	shl.b32 	%r181, %r226, 13;
	and.b32  	%r182, %r181, 268427264;
	add.s32 	%r183, %r182, 939524096;
	setp.gt.u32 	%p119, %r180, 31743;
	or.b32  	%r184, %r182, 2139095040;
	selp.b32 	%r185, %r184, %r183, %p119;
	setp.lt.u32 	%p120, %r180, 1024;
	cvt.rn.f32.u32 	%f36, %r180;
	mul.rn.f32 	%f37, %f36, 0f33800000;
	mov.b32 	%r186, %f37;
	selp.b32 	%r187, %r186, %r185, %p120;
	shl.b32 	%r188, %r226, 16;
	and.b32  	%r189, %r188, -2147483648;
	or.b32  	%r226, %r187, %r189;
$L__BB0_189:
	mov.b32 	%f10, %r226;
$L__BB0_191:
	setp.gt.s32 	%p121, %r98, 3;
	@%p121 bra 	$L__BB0_197;
	setp.gt.s32 	%p127, %r98, 1;
	@%p127 bra 	$L__BB0_195;
	setp.eq.s32 	%p130, %r98, 0;
	@%p130 bra 	$L__BB0_211;
	setp.eq.s32 	%p131, %r98, 1;
	@%p131 bra 	$L__BB0_210;
	bra.uni 	$L__BB0_212;
$L__BB0_210:
	sub.rn.f32 	%f87, %f87, %f10;
	bra.uni 	$L__BB0_212;
$L__BB0_197:
	setp.gt.s32 	%p122, %r98, 5;
	@%p122 bra 	$L__BB0_200;
	setp.eq.s32 	%p125, %r98, 4;
	@%p125 bra 	$L__BB0_207;
	setp.eq.s32 	%p126, %r98, 5;
	@%p126 bra 	$L__BB0_206;
	bra.uni 	$L__BB0_212;
$L__BB0_206:
	mov.f32 	%f66, 0f3F000000;
	mov.f32 	%f67, 0f3BBB989D;
	fma.rn.f32 	%f68, %f87, %f67, %f66;
	mov.f32 	%f69, 0f3FB8AA3B;
	mov.f32 	%f70, 0f437C0000;
	cvt.sat.f32.f32 	%f71, %f68;
	mov.f32 	%f72, 0f4B400001;
	fma.rm.f32 	%f73, %f71, %f70, %f72;
	add.rn.f32 	%f74, %f73, 0fCB40007F;
	neg.f32 	%f75, %f74;
	fma.rn.f32 	%f76, %f87, %f69, %f75;
	mov.f32 	%f77, 0f32A57060;
	fma.rn.f32 	%f78, %f87, %f77, %f76;
	mov.b32 	%r194, %f73;
	shl.b32 	%r195, %r194, 23;
	mov.b32 	%f79, %r195;
	ex2.approx.ftz.f32 	%f80, %f78;
	mul.rn.f32 	%f87, %f80, %f79;
	bra.uni 	$L__BB0_212;
$L__BB0_195:
	setp.eq.s32 	%p128, %r98, 2;
	@%p128 bra 	$L__BB0_209;
	setp.eq.s32 	%p129, %r98, 3;
	@%p129 bra 	$L__BB0_208;
	bra.uni 	$L__BB0_212;
$L__BB0_208:
	div.rn.f32 	%f87, %f87, %f10;
	bra.uni 	$L__BB0_212;
$L__BB0_200:
	setp.eq.s32 	%p123, %r98, 6;
	@%p123 bra 	$L__BB0_203;
	setp.ne.s32 	%p124, %r98, 7;
	@%p124 bra 	$L__BB0_212;
	sqrt.rn.f32 	%f87, %f87;
	bra.uni 	$L__BB0_212;
$L__BB0_211:
	add.rn.f32 	%f87, %f87, %f10;
	bra.uni 	$L__BB0_212;
$L__BB0_207:
	setp.lt.f32 	%p135, %f87, 0f00000000;
	selp.f32 	%f87, 0f00000000, %f87, %p135;
	bra.uni 	$L__BB0_212;
$L__BB0_209:
	mul.rn.f32 	%f87, %f87, %f10;
	bra.uni 	$L__BB0_212;
$L__BB0_203:
	setp.lt.f32 	%p132, %f87, 0f00800000;
	mul.rn.f32 	%f38, %f87, 0f4B000000;
	selp.f32 	%f12, %f38, %f87, %p132;
	selp.f32 	%f39, 0fC1B80000, 0f00000000, %p132;
	mov.b32 	%r190, %f12;
	add.s32 	%r191, %r190, -1059760811;
	and.b32  	%r192, %r191, -8388608;
	sub.s32 	%r193, %r190, %r192;
	mov.b32 	%f40, %r193;
	cvt.rn.f32.s32 	%f41, %r192;
	mov.f32 	%f42, 0f34000000;
	fma.rn.f32 	%f43, %f41, %f42, %f39;
	add.rn.f32 	%f44, %f40, 0fBF800000;
	mov.f32 	%f45, 0f3E1039F6;
	mov.f32 	%f46, 0fBE055027;
	fma.rn.f32 	%f47, %f46, %f44, %f45;
	mov.f32 	%f48, 0fBDF8CDCC;
	fma.rn.f32 	%f49, %f47, %f44, %f48;
	mov.f32 	%f50, 0f3E0F2955;
	fma.rn.f32 	%f51, %f49, %f44, %f50;
	mov.f32 	%f52, 0fBE2AD8B9;
	fma.rn.f32 	%f53, %f51, %f44, %f52;
	mov.f32 	%f54, 0f3E4CED0B;
	fma.rn.f32 	%f55, %f53, %f44, %f54;
	mov.f32 	%f56, 0fBE7FFF22;
	fma.rn.f32 	%f57, %f55, %f44, %f56;
	mov.f32 	%f58, 0f3EAAAA78;
	fma.rn.f32 	%f59, %f57, %f44, %f58;
	mov.f32 	%f60, 0fBF000000;
	fma.rn.f32 	%f61, %f59, %f44, %f60;
	mul.rn.f32 	%f62, %f44, %f61;
	fma.rn.f32 	%f63, %f62, %f44, %f44;
	mov.f32 	%f64, 0f3F317218;
	fma.rn.f32 	%f86, %f43, %f64, %f63;
	setp.lt.u32 	%p133, %r190, 2139095040;
	@%p133 bra 	$L__BB0_205;
	mov.f32 	%f65, 0f7F800000;
	fma.rn.f32 	%f86, %f12, %f65, %f65;
$L__BB0_205:
	setp.eq.f32 	%p134, %f12, 0f00000000;
	selp.f32 	%f87, 0fFF800000, %f86, %p134;
$L__BB0_212:
	mov.b32 	%r227, %f87;
	setp.eq.s32 	%p136, %r97, 0;
	@%p136 bra 	$L__BB0_222;
	shr.u32 	%r60, %r227, 16;
	and.b32  	%r61, %r60, 32768;
	and.b32  	%r62, %r227, 2147483647;
	setp.gt.u32 	%p137, %r62, 2139095040;
	@%p137 bra 	$L__BB0_221;
	bra.uni 	$L__BB0_214;
$L__BB0_221:
	setp.eq.s32 	%p141, %r97, 1;
	selp.b32 	%r207, 32256, 32704, %p141;
	or.b32  	%r227, %r61, %r207;
	bra.uni 	$L__BB0_222;
$L__BB0_214:
	setp.eq.s32 	%p138, %r97, 2;
	@%p138 bra 	$L__BB0_220;
	bra.uni 	$L__BB0_215;
$L__BB0_220:
	and.b32  	%r203, %r60, 1;
	add.s32 	%r204, %r62, %r203;
	add.s32 	%r205, %r204, 32767;
	shr.u32 	%r206, %r205, 16;
	or.b32  	%r227, %r206, %r61;
	bra.uni 	$L__BB0_222;
$L__BB0_215:
	setp.gt.u32 	%p139, %r62, 1199566847;
	@%p139 bra 	$L__BB0_219;
	bra.uni 	$L__BB0_216;
$L__BB0_219:
	or.b32  	%r227, %r61, 31744;
	bra.uni 	$L__BB0_222;
$L__BB0_216:
	setp.lt.u32 	%p140, %r62, 947912704;
	@%p140 bra 	$L__BB0_218;
	bra.uni 	$L__BB0_217;
$L__BB0_218:
	mov.b32 	%f81, %r62;
	add.rn.f32 	%f82, %f81, 0f3F000000;
	mov.b32 	%r201, %f82;
	add.s32 	%r202, %r201, -1056964608;
	or.b32  	%r227, %r202, %r61;
	bra.uni 	$L__BB0_222;
$L__BB0_68:
	cvt.u32.u64 	%r218, %rd102;
	setp.eq.s32 	%p39, %r4, 0;
	@%p39 bra 	$L__BB0_72;
	setp.eq.s32 	%p40, %r4, 2;
	@%p40 bra 	$L__BB0_71;
	bra.uni 	$L__BB0_70;
$L__BB0_71:
	shl.b32 	%r218, %r218, 16;
	bra.uni 	$L__BB0_72;
$L__BB0_217:
	shr.u32 	%r196, %r227, 13;
	and.b32  	%r197, %r196, 1;
	add.s32 	%r198, %r62, %r197;
	add.s32 	%r199, %r198, -939520001;
	shr.u32 	%r200, %r199, 13;
	or.b32  	%r227, %r200, %r61;
$L__BB0_222:
	cvt.u64.u32 	%rd293, %r227;
	bra.uni 	$L__BB0_223;
$L__BB0_70:
	and.b32  	%r101, %r218, 32767;
	shl.b32 	%r102, %r218, 13;
	and.b32  	%r103, %r102, 268427264;
	add.s32 	%r104, %r103, 939524096;
	setp.gt.u32 	%p41, %r101, 31743;
	or.b32  	%r105, %r103, 2139095040;
	selp.b32 	%r106, %r105, %r104, %p41;
	setp.lt.u32 	%p42, %r101, 1024;
	cvt.rn.f32.u32 	%f24, %r101;
	mul.rn.f32 	%f25, %f24, 0f33800000;
	mov.b32 	%r107, %f25;
	selp.b32 	%r108, %r107, %r106, %p42;
	shl.b32 	%r109, %r218, 16;
	and.b32  	%r110, %r109, -2147483648;
	or.b32  	%r218, %r108, %r110;
$L__BB0_72:
	mov.b32 	%f26, %r218;
	cvt.f64.f32 	%fd7, %f26;
$L__BB0_78:
	setp.eq.s64 	%p44, %rd254, 0;
	@%p44 bra 	$L__BB0_104;
	ld.param.u32 	%r12, [%rd3+40];
	mov.u64 	%rd287, 8;
	setp.eq.s32 	%p45, %r12, 3;
	@%p45 bra 	$L__BB0_84;
	setp.eq.s32 	%p46, %r12, 5;
	@%p46 bra 	$L__BB0_84;
	setp.ne.s32 	%p47, %r12, 6;
	@%p47 bra 	$L__BB0_83;
	mov.u64 	%rd287, 1;
	bra.uni 	$L__BB0_84;
$L__BB0_104:
	ld.param.f64 	%fd121, [%rd3+32];
	bra.uni 	$L__BB0_105;
$L__BB0_83:
	or.b32  	%r112, %r12, 4;
	setp.eq.s32 	%p48, %r112, 4;
	selp.b64 	%rd287, 4, 2, %p48;
$L__BB0_84:
	setp.eq.s64 	%p49, %rd287, 8;
	@%p49 bra 	$L__BB0_90;
	bra.uni 	$L__BB0_85;
$L__BB0_90:
	ld.u64 	%rd108, [%rd254];
	bra.uni 	$L__BB0_91;
$L__BB0_85:
	setp.eq.s64 	%p50, %rd287, 1;
	@%p50 bra 	$L__BB0_89;
	bra.uni 	$L__BB0_86;
$L__BB0_89:
	ld.u8 	%rd108, [%rd254];
	bra.uni 	$L__BB0_91;
$L__BB0_86:
	setp.eq.s64 	%p51, %rd287, 4;
	@%p51 bra 	$L__BB0_88;
	bra.uni 	$L__BB0_87;
$L__BB0_88:
	ld.u32 	%r14, [%rd254];
	cvt.u64.u32 	%rd108, %r14;
	bra.uni 	$L__BB0_91;
$L__BB0_87:
	ld.u16 	%r13, [%rd254];
	cvt.u64.u32 	%rd108, %r13;
$L__BB0_91:
	setp.eq.s32 	%p52, %r12, 6;
	@%p52 bra 	$L__BB0_103;
	bra.uni 	$L__BB0_92;
$L__BB0_103:
	setp.ne.s64 	%p60, %rd108, 0;
	selp.f64 	%fd121, 0d3FF0000000000000, 0d0000000000000000, %p60;
	bra.uni 	$L__BB0_105;
$L__BB0_92:
	setp.eq.s32 	%p53, %r12, 4;
	@%p53 bra 	$L__BB0_102;
	bra.uni 	$L__BB0_93;
$L__BB0_102:
	cvt.u32.u64 	%r123, %rd108;
	cvt.rn.f64.s32 	%fd121, %r123;
	bra.uni 	$L__BB0_105;
$L__BB0_93:
	setp.eq.s32 	%p54, %r12, 5;
	@%p54 bra 	$L__BB0_101;
	bra.uni 	$L__BB0_94;
$L__BB0_101:
	cvt.rn.f64.s64 	%fd121, %rd108;
	bra.uni 	$L__BB0_105;
$L__BB0_94:
	@%p45 bra 	$L__BB0_100;
	bra.uni 	$L__BB0_95;
$L__BB0_100:
	mov.b64 	%fd121, %rd108;
	bra.uni 	$L__BB0_105;
$L__BB0_95:
	cvt.u32.u64 	%r219, %rd108;
	setp.eq.s32 	%p56, %r12, 0;
	@%p56 bra 	$L__BB0_99;
	setp.eq.s32 	%p57, %r12, 2;
	@%p57 bra 	$L__BB0_98;
	bra.uni 	$L__BB0_97;
$L__BB0_98:
	shl.b32 	%r219, %r219, 16;
	bra.uni 	$L__BB0_99;
$L__BB0_97:
	and.b32  	%r113, %r219, 32767;
	shl.b32 	%r114, %r219, 13;
	and.b32  	%r115, %r114, 268427264;
	add.s32 	%r116, %r115, 939524096;
	setp.gt.u32 	%p58, %r113, 31743;
	or.b32  	%r117, %r115, 2139095040;
	selp.b32 	%r118, %r117, %r116, %p58;
	setp.lt.u32 	%p59, %r113, 1024;
	cvt.rn.f32.u32 	%f27, %r113;
	mul.rn.f32 	%f28, %f27, 0f33800000;
	mov.b32 	%r119, %f28;
	selp.b32 	%r120, %r119, %r118, %p59;
	shl.b32 	%r121, %r219, 16;
	and.b32  	%r122, %r121, -2147483648;
	or.b32  	%r219, %r120, %r122;
$L__BB0_99:
	mov.b32 	%f29, %r219;
	cvt.f64.f32 	%fd121, %f29;
$L__BB0_105:
	setp.gt.s32 	%p61, %r98, 3;
	@%p61 bra 	$L__BB0_111;
	setp.gt.s32 	%p67, %r98, 1;
	@%p67 bra 	$L__BB0_109;
	setp.eq.s32 	%p70, %r98, 0;
	@%p70 bra 	$L__BB0_131;
	setp.eq.s32 	%p71, %r98, 1;
	mov.f64 	%fd124, %fd7;
	@%p71 bra 	$L__BB0_130;
	bra.uni 	$L__BB0_132;
$L__BB0_130:
	sub.rn.f64 	%fd124, %fd7, %fd121;
	bra.uni 	$L__BB0_132;
$L__BB0_111:
	setp.gt.s32 	%p62, %r98, 5;
	@%p62 bra 	$L__BB0_114;
	setp.eq.s32 	%p65, %r98, 4;
	@%p65 bra 	$L__BB0_127;
	setp.eq.s32 	%p66, %r98, 5;
	mov.f64 	%fd124, %fd7;
	@%p66 bra 	$L__BB0_124;
	bra.uni 	$L__BB0_132;
$L__BB0_124:
	mov.f64 	%fd79, 0d4338000000000000;
	mov.f64 	%fd80, 0d3FF71547652B82FE;
	fma.rn.f64 	%fd81, %fd7, %fd80, %fd79;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r30, %temp}, %fd81;
	}
	mov.f64 	%fd82, 0dC338000000000000;
	add.rn.f64 	%fd83, %fd81, %fd82;
	mov.f64 	%fd84, 0dBFE62E42FEFA39EF;
	fma.rn.f64 	%fd85, %fd83, %fd84, %fd7;
	mov.f64 	%fd86, 0dBC7ABC9E3B39803F;
	fma.rn.f64 	%fd87, %fd83, %fd86, %fd85;
	mov.f64 	%fd88, 0d3E928AF3FCA213EA;
	mov.f64 	%fd89, 0d3E5ADE1569CE2BDF;
	fma.rn.f64 	%fd90, %fd89, %fd87, %fd88;
	mov.f64 	%fd91, 0d3EC71DEE62401315;
	fma.rn.f64 	%fd92, %fd90, %fd87, %fd91;
	mov.f64 	%fd93, 0d3EFA01997C89EB71;
	fma.rn.f64 	%fd94, %fd92, %fd87, %fd93;
	mov.f64 	%fd95, 0d3F2A01A014761F65;
	fma.rn.f64 	%fd96, %fd94, %fd87, %fd95;
	mov.f64 	%fd97, 0d3F56C16C1852B7AF;
	fma.rn.f64 	%fd98, %fd96, %fd87, %fd97;
	mov.f64 	%fd99, 0d3F81111111122322;
	fma.rn.f64 	%fd100, %fd98, %fd87, %fd99;
	mov.f64 	%fd101, 0d3FA55555555502A1;
	fma.rn.f64 	%fd102, %fd100, %fd87, %fd101;
	mov.f64 	%fd103, 0d3FC5555555555511;
	fma.rn.f64 	%fd104, %fd102, %fd87, %fd103;
	mov.f64 	%fd105, 0d3FE000000000000B;
	fma.rn.f64 	%fd106, %fd104, %fd87, %fd105;
	mov.f64 	%fd107, 0d3FF0000000000000;
	fma.rn.f64 	%fd108, %fd106, %fd87, %fd107;
	fma.rn.f64 	%fd109, %fd108, %fd87, %fd107;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r31, %temp}, %fd109;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r32}, %fd109;
	}
	shl.b32 	%r137, %r30, 20;
	add.s32 	%r138, %r32, %r137;
	mov.b64 	%fd124, {%r31, %r138};
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r139}, %fd7;
	}
	mov.b32 	%f31, %r139;
	abs.f32 	%f1, %f31;
	setp.lt.f32 	%p76, %f1, 0f4086232B;
	@%p76 bra 	$L__BB0_132;
	setp.lt.f64 	%p77, %fd7, 0d0000000000000000;
	add.rn.f64 	%fd110, %fd7, 0d7FF0000000000000;
	selp.f64 	%fd124, 0d0000000000000000, %fd110, %p77;
	setp.geu.f32 	%p78, %f1, 0f40874800;
	@%p78 bra 	$L__BB0_132;
	mov.f64 	%fd119, 0d4338000000000000;
	mov.f64 	%fd118, 0d3FF71547652B82FE;
	fma.rn.f64 	%fd117, %fd7, %fd118, %fd119;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r217, %temp}, %fd117;
	}
	shr.u32 	%r140, %r217, 31;
	add.s32 	%r141, %r217, %r140;
	shr.s32 	%r142, %r141, 1;
	shl.b32 	%r143, %r142, 20;
	add.s32 	%r144, %r32, %r143;
	mov.b64 	%fd111, {%r31, %r144};
	sub.s32 	%r145, %r217, %r142;
	shl.b32 	%r146, %r145, 20;
	add.s32 	%r147, %r146, 1072693248;
	mov.u32 	%r148, 0;
	mov.b64 	%fd112, {%r148, %r147};
	mul.rn.f64 	%fd124, %fd111, %fd112;
	bra.uni 	$L__BB0_132;
$L__BB0_109:
	setp.eq.s32 	%p68, %r98, 2;
	@%p68 bra 	$L__BB0_129;
	setp.eq.s32 	%p69, %r98, 3;
	mov.f64 	%fd124, %fd7;
	@%p69 bra 	$L__BB0_128;
	bra.uni 	$L__BB0_132;
$L__BB0_128:
	div.rn.f64 	%fd124, %fd7, %fd121;
	bra.uni 	$L__BB0_132;
$L__BB0_114:
	setp.eq.s32 	%p63, %r98, 6;
	@%p63 bra 	$L__BB0_117;
	setp.ne.s32 	%p64, %r98, 7;
	mov.f64 	%fd124, %fd7;
	@%p64 bra 	$L__BB0_132;
	sqrt.rn.f64 	%fd124, %fd7;
	bra.uni 	$L__BB0_132;
$L__BB0_131:
	add.rn.f64 	%fd124, %fd7, %fd121;
	bra.uni 	$L__BB0_132;
$L__BB0_127:
	setp.lt.f64 	%p79, %fd7, 0d0000000000000000;
	selp.f64 	%fd124, 0d0000000000000000, %fd7, %p79;
	bra.uni 	$L__BB0_132;
$L__BB0_129:
	mul.rn.f64 	%fd124, %fd7, %fd121;
	bra.uni 	$L__BB0_132;
$L__BB0_117:
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r220}, %fd7;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%r221, %temp}, %fd7;
	}
	setp.gt.s32 	%p72, %r220, 1048575;
	mov.u32 	%r222, -1023;
	@%p72 bra 	$L__BB0_119;
	mul.rn.f64 	%fd7, %fd7, 0d4350000000000000;
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r220}, %fd7;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%r221, %temp}, %fd7;
	}
	mov.u32 	%r222, -1077;
$L__BB0_119:
	add.s32 	%r126, %r220, -1;
	setp.lt.u32 	%p73, %r126, 2146435071;
	@%p73 bra 	$L__BB0_121;
	bra.uni 	$L__BB0_120;
$L__BB0_121:
	shr.u32 	%r128, %r220, 20;
	add.s32 	%r223, %r222, %r128;
	and.b32  	%r129, %r220, -2146435073;
	or.b32  	%r130, %r129, 1072693248;
	mov.b64 	%fd123, {%r221, %r130};
	setp.lt.s32 	%p75, %r130, 1073127583;
	@%p75 bra 	$L__BB0_123;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r131, %temp}, %fd123;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r132}, %fd123;
	}
	add.s32 	%r133, %r132, -1048576;
	mov.b64 	%fd123, {%r131, %r133};
	add.s32 	%r223, %r223, 1;
$L__BB0_123:
	add.rn.f64 	%fd35, %fd123, 0d3FF0000000000000;
	mov.f64 	%fd36, 0d3FF0000000000000;
	rcp.approx.ftz.f64 	%fd37, %fd35;
	neg.f64 	%fd38, %fd35;
	fma.rn.f64 	%fd39, %fd38, %fd37, %fd36;
	fma.rn.f64 	%fd40, %fd39, %fd39, %fd39;
	fma.rn.f64 	%fd41, %fd40, %fd37, %fd37;
	add.rn.f64 	%fd42, %fd123, 0dBFF0000000000000;
	mul.rn.f64 	%fd43, %fd42, %fd41;
	add.rn.f64 	%fd44, %fd43, %fd43;
	mul.rn.f64 	%fd45, %fd44, %fd44;
	mov.f64 	%fd46, 0d3ED0EE258B7A8B04;
	mov.f64 	%fd47, 0d3EB1380B3AE80F1E;
	fma.rn.f64 	%fd48, %fd47, %fd45, %fd46;
	mov.f64 	%fd49, 0d3EF3B2669F02676F;
	fma.rn.f64 	%fd50, %fd48, %fd45, %fd49;
	mov.f64 	%fd51, 0d3F1745CBA9AB0956;
	fma.rn.f64 	%fd52, %fd50, %fd45, %fd51;
	mov.f64 	%fd53, 0d3F3C71C72D1B5154;
	fma.rn.f64 	%fd54, %fd52, %fd45, %fd53;
	mov.f64 	%fd55, 0d3F624924923BE72D;
	fma.rn.f64 	%fd56, %fd54, %fd45, %fd55;
	mov.f64 	%fd57, 0d3F8999999999A3C4;
	fma.rn.f64 	%fd58, %fd56, %fd45, %fd57;
	mov.f64 	%fd59, 0d3FB5555555555554;
	fma.rn.f64 	%fd60, %fd58, %fd45, %fd59;
	sub.rn.f64 	%fd61, %fd42, %fd44;
	add.rn.f64 	%fd62, %fd61, %fd61;
	neg.f64 	%fd63, %fd44;
	fma.rn.f64 	%fd64, %fd63, %fd42, %fd62;
	mul.rn.f64 	%fd65, %fd41, %fd64;
	mul.rn.f64 	%fd66, %fd45, %fd60;
	fma.rn.f64 	%fd67, %fd66, %fd44, %fd65;
	xor.b32  	%r134, %r223, -2147483648;
	mov.u32 	%r135, -2147483648;
	mov.u32 	%r136, 1127219200;
	mov.b64 	%fd68, {%r134, %r136};
	mov.b64 	%fd69, {%r135, %r136};
	sub.rn.f64 	%fd70, %fd68, %fd69;
	mov.f64 	%fd71, 0d3FE62E42FEFA39EF;
	fma.rn.f64 	%fd72, %fd70, %fd71, %fd44;
	neg.f64 	%fd73, %fd70;
	fma.rn.f64 	%fd74, %fd73, %fd71, %fd72;
	sub.rn.f64 	%fd75, %fd74, %fd44;
	sub.rn.f64 	%fd76, %fd67, %fd75;
	mov.f64 	%fd77, 0d3C7ABC9E3B39803F;
	fma.rn.f64 	%fd78, %fd70, %fd77, %fd76;
	add.rn.f64 	%fd124, %fd72, %fd78;
	bra.uni 	$L__BB0_132;
$L__BB0_120:
	mov.f64 	%fd33, 0d7FF0000000000000;
	fma.rn.f64 	%fd34, %fd7, %fd33, %fd33;
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r127}, %fd7;
	}
	mov.b32 	%f30, %r127;
	setp.eq.f32 	%p74, %f30, 0f00000000;
	selp.f64 	%fd124, 0dFFF0000000000000, %fd34, %p74;
$L__BB0_132:
	setp.eq.s32 	%p80, %r97, 3;
	@%p80 bra 	$L__BB0_152;
	bra.uni 	$L__BB0_133;
$L__BB0_152:
	mov.b64 	%rd293, %fd124;
	bra.uni 	$L__BB0_223;
$L__BB0_133:
	setp.lt.s32 	%p81, %r97, 3;
	@%p81 bra 	$L__BB0_138;
	bra.uni 	$L__BB0_134;
$L__BB0_138:
	setp.eq.s32 	%p86, %r97, 0;
	cvt.rn.f32.f64 	%f83, %fd124;
	@%p86 bra 	$L__BB0_141;
	cvt.f64.f32 	%fd32, %f83;
	setp.eq.f64 	%p87, %fd124, %fd32;
	@%p87 bra 	$L__BB0_141;
	setp.gt.f64 	%p88, %fd124, 0d0000000000000000;
	setp.gt.f64 	%p89, %fd124, %fd32;
	setp.lt.f64 	%p90, %fd124, %fd32;
	selp.u32 	%r149, -1, 0, %p89;
	selp.u32 	%r150, -1, 0, %p90;
	selp.b32 	%r151, %r150, %r149, %p88;
	and.b32  	%r152, %r151, 1;
	mov.b32 	%r153, %f83;
	sub.s32 	%r154, %r153, %r152;
	or.b32  	%r155, %r154, 1;
	mov.b32 	%f83, %r155;
$L__BB0_141:
	mov.b32 	%r224, %f83;
	@%p86 bra 	$L__BB0_151;
	shr.u32 	%r34, %r224, 16;
	and.b32  	%r35, %r34, 32768;
	and.b32  	%r36, %r224, 2147483647;
	setp.gt.u32 	%p92, %r36, 2139095040;
	@%p92 bra 	$L__BB0_150;
	bra.uni 	$L__BB0_143;
$L__BB0_150:
	setp.eq.s32 	%p96, %r97, 1;
	selp.b32 	%r167, 32256, 32704, %p96;
	or.b32  	%r224, %r35, %r167;
	bra.uni 	$L__BB0_151;
$L__BB0_134:
	setp.eq.s32 	%p82, %r97, 4;
	selp.b64 	%rd293, 2147483647, 9223372036854775807, %p82;
	cvt.rn.f64.s64 	%fd113, %rd293;
	setp.ge.f64 	%p83, %fd124, %fd113;
	@%p83 bra 	$L__BB0_223;
	not.b64 	%rd293, %rd293;
	cvt.rn.f64.s64 	%fd114, %rd293;
	setp.le.f64 	%p84, %fd124, %fd114;
	@%p84 bra 	$L__BB0_223;
	setp.nan.f64 	%p85, %fd124, %fd124;
	mov.u64 	%rd293, 0;
	@%p85 bra 	$L__BB0_223;
	cvt.rzi.s64.f64 	%rd293, %fd124;
	bra.uni 	$L__BB0_223;
$L__BB0_143:
	setp.eq.s32 	%p93, %r97, 2;
	@%p93 bra 	$L__BB0_149;
	bra.uni 	$L__BB0_144;
$L__BB0_149:
	and.b32  	%r163, %r34, 1;
	add.s32 	%r164, %r36, %r163;
	add.s32 	%r165, %r164, 32767;
	shr.u32 	%r166, %r165, 16;
	or.b32  	%r224, %r166, %r35;
	bra.uni 	$L__BB0_151;
$L__BB0_144:
	setp.gt.u32 	%p94, %r36, 1199566847;
	@%p94 bra 	$L__BB0_148;
	bra.uni 	$L__BB0_145;
$L__BB0_148:
	or.b32  	%r224, %r35, 31744;
	bra.uni 	$L__BB0_151;
$L__BB0_145:
	setp.lt.u32 	%p95, %r36, 947912704;
	@%p95 bra 	$L__BB0_147;
	bra.uni 	$L__BB0_146;
$L__BB0_147:
	mov.b32 	%f32, %r36;
	add.rn.f32 	%f33, %f32, 0f3F000000;
	mov.b32 	%r161, %f33;
	add.s32 	%r162, %r161, -1056964608;
	or.b32  	%r224, %r162, %r35;
	bra.uni 	$L__BB0_151;
$L__BB0_146:
	shr.u32 	%r156, %r224, 13;
	and.b32  	%r157, %r156, 1;
	add.s32 	%r158, %r36, %r157;
	add.s32 	%r159, %r158, -939520001;
	shr.u32 	%r160, %r159, 13;
	or.b32  	%r224, %r160, %r35;
$L__BB0_151:
	cvt.u64.u32 	%rd293, %r224;
$L__BB0_223:
	mov.u64 	%rd294, 8;
	setp.eq.s32 	%p142, %r97, 3;
	@%p142 bra 	$L__BB0_228;
	setp.eq.s32 	%p143, %r97, 5;
	@%p143 bra 	$L__BB0_228;
	setp.ne.s32 	%p144, %r97, 6;
	@%p144 bra 	$L__BB0_227;
	mov.u64 	%rd294, 1;
	bra.uni 	$L__BB0_228;
$L__BB0_227:
	or.b32  	%r208, %r97, 4;
	setp.eq.s32 	%p145, %r208, 4;
	selp.b64 	%rd294, 4, 2, %p145;
$L__BB0_228:
	setp.eq.s64 	%p146, %rd294, 8;
	@%p146 bra 	$L__BB0_234;
	bra.uni 	$L__BB0_229;
$L__BB0_234:
	st.u64 	[%rd255], %rd293;
	bra.uni 	$L__BB0_235;
$L__BB0_229:
	setp.eq.s64 	%p147, %rd294, 1;
	@%p147 bra 	$L__BB0_233;
	bra.uni 	$L__BB0_230;
$L__BB0_233:
	st.u8 	[%rd255], %rd293;
	bra.uni 	$L__BB0_235;
$L__BB0_230:
	setp.eq.s64 	%p148, %rd294, 4;
	@%p148 bra 	$L__BB0_232;
	bra.uni 	$L__BB0_231;
$L__BB0_232:
	st.u32 	[%rd255], %rd293;
	bra.uni 	$L__BB0_235;
$L__BB0_231:
	st.u16 	[%rd255], %rd293;
$L__BB0_235:
	add.s64 	%rd245, %rd245, %rd4;
	ld.param.u64 	%rd235, [%rd3+72];
	setp.lt.s64 	%p149, %rd245, %rd235;
	@%p149 bra 	$L__BB0_2;
$L__BB0_236:
	ret;
}
.visible .entry kp_reduce(
	.param .align 8 .b8 kp_reduce_param_0[72]
)
{
	.reg .pred 	%p<67>;
	.reg .b16 	%rs<11>;
	.reg .f32 	%f<10>;
	.reg .b32 	%r<70>;
	.reg .f64 	%fd<32>;
	.reg .b64 	%rd<84>;
	ld.param.v2.u32 	{%r25, %r26}, [kp_reduce_param_0+56];
	ld.param.u32 	%r24, [kp_reduce_param_0+64];
	ld.param.f64 	%fd18, [kp_reduce_param_0+48];
	ld.param.u64 	%rd51, [kp_reduce_param_0+40];
	ld.param.u64 	%rd50, [kp_reduce_param_0+32];
	ld.param.u64 	%rd49, [kp_reduce_param_0+24];
	ld.param.u64 	%rd48, [kp_reduce_param_0+16];
	ld.param.u64 	%rd47, [kp_reduce_param_0+8];
	ld.param.u64 	%rd46, [kp_reduce_param_0];
	mul.lo.s64 	%rd3, %rd51, %rd50;
	mov.u32 	%r27, %ctaid.x;
	mov.u32 	%r28, %ntid.x;
	cvt.u64.u32 	%rd4, %r28;
	mul.wide.u32 	%rd52, %r27, %r28;
	mov.u32 	%r29, %tid.x;
	cvt.u64.u32 	%rd53, %r29;
	add.s64 	%rd73, %rd52, %rd53;
	mul.lo.s64 	%rd6, %rd3, %rd48;
	setp.ge.s64 	%p1, %rd73, %rd6;
	@%p1 bra 	$L__BB1_70;
	mul.lo.s64 	%rd7, %rd50, %rd49;
	setp.eq.s32 	%p2, %r24, 0;
	selp.f64 	%fd1, 0d0000000000000000, 0dFFF0000000000000, %p2;
	or.b32  	%r30, %r25, 4;
	setp.eq.s32 	%p3, %r30, 4;
	selp.b64 	%rd8, 4, 2, %p3;
	or.b32  	%r31, %r26, 4;
	setp.eq.s32 	%p4, %r31, 4;
	selp.b64 	%rd9, 4, 2, %p4;
	mov.u32 	%r32, %nctaid.x;
	cvt.u64.u32 	%rd54, %r32;
	mul.lo.s64 	%rd10, %rd54, %rd4;
	setp.eq.s32 	%p5, %r26, 4;
	selp.b64 	%rd11, 2147483647, 9223372036854775807, %p5;
	cvt.rn.f64.s64 	%fd2, %rd11;
	not.b64 	%rd12, %rd11;
	cvt.rn.f64.s64 	%fd3, %rd12;
	setp.eq.s32 	%p6, %r26, 1;
	selp.b32 	%r4, 32256, 32704, %p6;
	shl.b64 	%rd13, %rd7, 3;
	shl.b64 	%rd14, %rd3, 3;
$L__BB1_2:
	or.b64  	%rd55, %rd73, %rd3;
	and.b64  	%rd56, %rd55, -4294967296;
	setp.eq.s64 	%p7, %rd56, 0;
	@%p7 bra 	$L__BB1_4;
	div.s64 	%rd74, %rd73, %rd3;
	mul.lo.s64 	%rd57, %rd74, %rd3;
	sub.s64 	%rd22, %rd73, %rd57;
	bra.uni 	$L__BB1_5;
$L__BB1_4:
	cvt.u32.u64 	%r33, %rd3;
	cvt.u32.u64 	%r34, %rd73;
	div.u32 	%r35, %r34, %r33;
	mul.lo.s32 	%r36, %r35, %r33;
	sub.s32 	%r37, %r34, %r36;
	cvt.u64.u32 	%rd74, %r35;
	cvt.u64.u32 	%rd22, %r37;
$L__BB1_5:
	mul.lo.s64 	%rd23, %rd7, %rd74;
	setp.ge.s64 	%p8, %rd22, %rd7;
	mov.f64 	%fd31, %fd1;
	@%p8 bra 	$L__BB1_36;
	setp.eq.s32 	%p9, %r25, 5;
	@%p9 bra 	$L__BB1_10;
	setp.ne.s32 	%p10, %r25, 3;
	@%p10 bra 	$L__BB1_12;
	mul.lo.s64 	%rd58, %rd13, %rd74;
	add.s64 	%rd59, %rd46, %rd58;
	shl.b64 	%rd60, %rd22, 3;
	add.s64 	%rd76, %rd59, %rd60;
	mov.f64 	%fd31, %fd1;
$L__BB1_9:
	ld.f64 	%fd19, [%rd76];
	add.rn.f64 	%fd20, %fd31, %fd19;
	selp.f64 	%fd21, %fd20, %fd31, %p2;
	setp.num.f64 	%p12, %fd21, %fd21;
	setp.ne.s32 	%p13, %r24, 0;
	and.pred  	%p14, %p13, %p12;
	setp.gtu.f64 	%p15, %fd19, %fd21;
	and.pred  	%p16, %p15, %p14;
	selp.f64 	%fd31, %fd19, %fd21, %p16;
	add.s64 	%rd76, %rd76, %rd14;
	add.s64 	%rd22, %rd22, %rd3;
	setp.lt.s64 	%p17, %rd22, %rd7;
	@%p17 bra 	$L__BB1_9;
	bra.uni 	$L__BB1_36;
$L__BB1_10:
	mov.f64 	%fd31, %fd1;
$L__BB1_11:
	add.s64 	%rd61, %rd22, %rd23;
	shl.b64 	%rd62, %rd61, 3;
	add.s64 	%rd63, %rd62, %rd46;
	ld.u64 	%rd64, [%rd63];
	cvt.rn.f64.s64 	%fd22, %rd64;
	add.rn.f64 	%fd23, %fd31, %fd22;
	selp.f64 	%fd24, %fd23, %fd31, %p2;
	setp.num.f64 	%p19, %fd24, %fd24;
	setp.ne.s32 	%p20, %r24, 0;
	and.pred  	%p21, %p20, %p19;
	setp.ltu.f64 	%p22, %fd24, %fd22;
	and.pred  	%p23, %p22, %p21;
	selp.f64 	%fd31, %fd22, %fd24, %p23;
	add.s64 	%rd22, %rd22, %rd3;
	setp.lt.s64 	%p24, %rd22, %rd7;
	@%p24 bra 	$L__BB1_11;
	bra.uni 	$L__BB1_36;
$L__BB1_12:
	mov.f64 	%fd31, %fd1;
$L__BB1_13:
	mov.u64 	%rd80, 8;
	setp.eq.s32 	%p25, %r25, 3;
	@%p25 bra 	$L__BB1_18;
	@%p9 bra 	$L__BB1_18;
	setp.ne.s32 	%p27, %r25, 6;
	@%p27 bra 	$L__BB1_17;
	mov.u64 	%rd80, 1;
	bra.uni 	$L__BB1_18;
$L__BB1_17:
	mov.u64 	%rd80, %rd8;
$L__BB1_18:
	add.s64 	%rd67, %rd22, %rd23;
	mul.lo.s64 	%rd68, %rd80, %rd67;
	add.s64 	%rd33, %rd68, %rd46;
	cvt.u16.u64 	%rs9, %rd80;
	setp.eq.s16 	%p28, %rs9, 1;
	@%p28 bra 	$L__BB1_22;
	setp.eq.s16 	%p29, %rs9, 8;
	@%p29 bra 	$L__BB1_23;
	setp.ne.s16 	%p30, %rs9, 4;
	@%p30 bra 	$L__BB1_24;
	ld.u32 	%r67, [%rd33];
	bra.uni 	$L__BB1_25;
$L__BB1_22:
	ld.u8 	%rd81, [%rd33];
	bra.uni 	$L__BB1_26;
$L__BB1_23:
	ld.u64 	%rd81, [%rd33];
	bra.uni 	$L__BB1_26;
$L__BB1_24:
	ld.u16 	%r67, [%rd33];
$L__BB1_25:
	cvt.u64.u32 	%rd81, %r67;
$L__BB1_26:
	setp.eq.s32 	%p31, %r25, 6;
	@%p31 bra 	$L__BB1_29;
	setp.ne.s32 	%p32, %r25, 4;
	@%p32 bra 	$L__BB1_30;
	cvt.u32.u64 	%r38, %rd81;
	cvt.rn.f64.s32 	%fd30, %r38;
	bra.uni 	$L__BB1_35;
$L__BB1_29:
	setp.ne.s64 	%p33, %rd81, 0;
	selp.f64 	%fd30, 0d3FF0000000000000, 0d0000000000000000, %p33;
	bra.uni 	$L__BB1_35;
$L__BB1_30:
	cvt.u32.u64 	%r68, %rd81;
	setp.eq.s32 	%p34, %r25, 0;
	@%p34 bra 	$L__BB1_34;
	setp.ne.s32 	%p35, %r25, 2;
	@%p35 bra 	$L__BB1_33;
	shl.b32 	%r68, %r68, 16;
	bra.uni 	$L__BB1_34;
$L__BB1_33:
	and.b32  	%r39, %r68, 32767;
	shl.b32 	%r40, %r68, 13;
	and.b32  	%r41, %r40, 268427264;
	add.s32 	%r42, %r41, 939524096;
	setp.gt.u32 	%p36, %r39, 31743;
	or.b32  	%r43, %r41, 2139095040;
	selp.b32 	%r44, %r43, %r42, %p36;
	setp.lt.u32 	%p37, %r39, 1024;
	cvt.rn.f32.u32 	%f4, %r39;
	mul.rn.f32 	%f5, %f4, 0f33800000;
	mov.b32 	%r45, %f5;
	selp.b32 	%r46, %r45, %r44, %p37;
	shl.b32 	%r47, %r68, 16;
	and.b32  	%r48, %r47, -2147483648;
	or.b32  	%r68, %r46, %r48;
$L__BB1_34:
	mov.b32 	%f6, %r68;
	cvt.f64.f32 	%fd30, %f6;
$L__BB1_35:
	add.rn.f64 	%fd25, %fd31, %fd30;
	selp.f64 	%fd26, %fd25, %fd31, %p2;
	setp.num.f64 	%p39, %fd26, %fd26;
	setp.ne.s32 	%p40, %r24, 0;
	and.pred  	%p41, %p40, %p39;
	setp.gtu.f64 	%p42, %fd30, %fd26;
	and.pred  	%p43, %p42, %p41;
	selp.f64 	%fd31, %fd30, %fd26, %p43;
	add.s64 	%rd22, %rd22, %rd3;
	setp.lt.s64 	%p44, %rd22, %rd7;
	@%p44 bra 	$L__BB1_13;
$L__BB1_36:
	mov.u64 	%rd82, 8;
	setp.eq.s32 	%p45, %r26, 3;
	@%p45 bra 	$L__BB1_41;
	setp.eq.s32 	%p46, %r26, 5;
	@%p46 bra 	$L__BB1_41;
	setp.ne.s32 	%p47, %r26, 6;
	@%p47 bra 	$L__BB1_40;
	mov.u64 	%rd82, 1;
	bra.uni 	$L__BB1_41;
$L__BB1_40:
	mov.u64 	%rd82, %rd9;
$L__BB1_41:
	mul.lo.s64 	%rd71, %rd82, %rd73;
	add.s64 	%rd40, %rd71, %rd47;
	div.rn.f64 	%fd16, %fd31, %fd18;
	@%p45 bra 	$L__BB1_61;
	bra.uni 	$L__BB1_42;
$L__BB1_61:
	mov.b64 	%rd83, %fd16;
	bra.uni 	$L__BB1_62;
$L__BB1_42:
	setp.lt.s32 	%p49, %r26, 3;
	@%p49 bra 	$L__BB1_47;
	bra.uni 	$L__BB1_43;
$L__BB1_47:
	setp.eq.s32 	%p53, %r26, 0;
	cvt.rn.f32.f64 	%f9, %fd16;
	@%p53 bra 	$L__BB1_50;
	cvt.f64.f32 	%fd17, %f9;
	setp.eq.f64 	%p54, %fd16, %fd17;
	@%p54 bra 	$L__BB1_50;
	setp.gt.f64 	%p55, %fd16, 0d0000000000000000;
	setp.gt.f64 	%p56, %fd16, %fd17;
	setp.lt.f64 	%p57, %fd16, %fd17;
	selp.u32 	%r49, -1, 0, %p56;
	selp.u32 	%r50, -1, 0, %p57;
	selp.b32 	%r51, %r50, %r49, %p55;
	and.b32  	%r52, %r51, 1;
	mov.b32 	%r53, %f9;
	sub.s32 	%r54, %r53, %r52;
	or.b32  	%r55, %r54, 1;
	mov.b32 	%f9, %r55;
$L__BB1_50:
	mov.b32 	%r69, %f9;
	@%p53 bra 	$L__BB1_60;
	shr.u32 	%r13, %r69, 16;
	and.b32  	%r14, %r13, 32768;
	and.b32  	%r15, %r69, 2147483647;
	setp.gt.u32 	%p59, %r15, 2139095040;
	@%p59 bra 	$L__BB1_59;
	bra.uni 	$L__BB1_52;
$L__BB1_59:
	or.b32  	%r69, %r14, %r4;
	bra.uni 	$L__BB1_60;
$L__BB1_43:
	setp.ge.f64 	%p50, %fd16, %fd2;
	mov.u64 	%rd83, %rd11;
	@%p50 bra 	$L__BB1_62;
	setp.le.f64 	%p51, %fd16, %fd3;
	mov.u64 	%rd83, %rd12;
	@%p51 bra 	$L__BB1_62;
	setp.nan.f64 	%p52, %fd16, %fd16;
	mov.u64 	%rd83, 0;
	@%p52 bra 	$L__BB1_62;
	cvt.rzi.s64.f64 	%rd83, %fd16;
	bra.uni 	$L__BB1_62;
$L__BB1_52:
	setp.eq.s32 	%p60, %r26, 2;
	@%p60 bra 	$L__BB1_58;
	bra.uni 	$L__BB1_53;
$L__BB1_58:
	and.b32  	%r63, %r13, 1;
	add.s32 	%r64, %r15, %r63;
	add.s32 	%r65, %r64, 32767;
	shr.u32 	%r66, %r65, 16;
	or.b32  	%r69, %r66, %r14;
	bra.uni 	$L__BB1_60;
$L__BB1_53:
	setp.gt.u32 	%p61, %r15, 1199566847;
	@%p61 bra 	$L__BB1_57;
	bra.uni 	$L__BB1_54;
$L__BB1_57:
	or.b32  	%r69, %r14, 31744;
	bra.uni 	$L__BB1_60;
$L__BB1_54:
	setp.lt.u32 	%p62, %r15, 947912704;
	@%p62 bra 	$L__BB1_56;
	bra.uni 	$L__BB1_55;
$L__BB1_56:
	mov.b32 	%f7, %r15;
	add.rn.f32 	%f8, %f7, 0f3F000000;
	mov.b32 	%r61, %f8;
	add.s32 	%r62, %r61, -1056964608;
	or.b32  	%r69, %r62, %r14;
	bra.uni 	$L__BB1_60;
$L__BB1_55:
	shr.u32 	%r56, %r69, 13;
	and.b32  	%r57, %r56, 1;
	add.s32 	%r58, %r15, %r57;
	add.s32 	%r59, %r58, -939520001;
	shr.u32 	%r60, %r59, 13;
	or.b32  	%r69, %r60, %r14;
$L__BB1_60:
	cvt.u64.u32 	%rd83, %r69;
$L__BB1_62:
	cvt.u16.u64 	%rs10, %rd82;
	setp.eq.s16 	%p63, %rs10, 1;
	@%p63 bra 	$L__BB1_66;
	setp.eq.s16 	%p64, %rs10, 8;
	@%p64 bra 	$L__BB1_67;
	setp.ne.s16 	%p65, %rs10, 4;
	@%p65 bra 	$L__BB1_68;
	st.u32 	[%rd40], %rd83;
	bra.uni 	$L__BB1_69;
$L__BB1_66:
	st.u8 	[%rd40], %rd83;
	bra.uni 	$L__BB1_69;
$L__BB1_67:
	st.u64 	[%rd40], %rd83;
	bra.uni 	$L__BB1_69;
$L__BB1_68:
	st.u16 	[%rd40], %rd83;
$L__BB1_69:
	add.s64 	%rd73, %rd73, %rd10;
	setp.lt.s64 	%p66, %rd73, %rd6;
	@%p66 bra 	$L__BB1_2;
$L__BB1_70:
	ret;
}
.visible .entry kp_take(
	.param .align 8 .b8 kp_take_param_0[64]
)
{
	.reg .pred 	%p<99>;
	.reg .b16 	%rs<49>;
	.reg .b32 	%r<125>;
	.reg .b64 	%rd<409>;
	ld.param.v2.u32 	{%r22, %r23}, [kp_take_param_0+56];
	ld.param.u64 	%rd201, [kp_take_param_0+48];
	ld.param.u64 	%rd200, [kp_take_param_0+40];
	ld.param.u64 	%rd199, [kp_take_param_0+32];
	ld.param.u64 	%rd198, [kp_take_param_0+24];
	ld.param.u64 	%rd197, [kp_take_param_0+16];
	ld.param.u64 	%rd196, [kp_take_param_0+8];
	ld.param.u64 	%rd195, [kp_take_param_0];
	mov.u32 	%r24, %ctaid.x;
	mov.u32 	%r25, %ntid.x;
	cvt.u64.u32 	%rd1, %r25;
	mul.wide.u32 	%rd202, %r24, %r25;
	mov.u32 	%r26, %tid.x;
	cvt.u64.u32 	%rd203, %r26;
	add.s64 	%rd395, %rd202, %rd203;
	setp.ge.s64 	%p1, %rd395, %rd198;
	@%p1 bra 	$L__BB2_210;
	setp.eq.s32 	%p2, %r23, 0;
	or.b32  	%r27, %r22, 4;
	setp.eq.s32 	%p3, %r27, 4;
	selp.b64 	%rd10, 4, 2, %p3;
	mov.u32 	%r28, %nctaid.x;
	cvt.u64.u32 	%rd204, %r28;
	mul.lo.s64 	%rd11, %rd204, %rd1;
	@%p2 bra 	$L__BB2_121;
	not.b64 	%rd205, %rd395;
	add.s64 	%rd12, %rd198, %rd205;
	or.b64  	%rd206, %rd12, %rd11;
	and.b64  	%rd207, %rd206, -4294967296;
	setp.eq.s64 	%p4, %rd207, 0;
	@%p4 bra 	$L__BB2_4;
	div.u64 	%rd356, %rd12, %rd11;
	bra.uni 	$L__BB2_5;
$L__BB2_121:
	not.b64 	%rd292, %rd395;
	add.s64 	%rd123, %rd198, %rd292;
	or.b64  	%rd293, %rd123, %rd11;
	and.b64  	%rd294, %rd293, -4294967296;
	setp.eq.s64 	%p57, %rd294, 0;
	@%p57 bra 	$L__BB2_123;
	div.u64 	%rd388, %rd123, %rd11;
	bra.uni 	$L__BB2_124;
$L__BB2_4:
	cvt.u32.u64 	%r29, %rd11;
	cvt.u32.u64 	%r30, %rd12;
	div.u32 	%r31, %r30, %r29;
	cvt.u64.u32 	%rd356, %r31;
$L__BB2_5:
	and.b64  	%rd16, %rd356, 1;
	setp.eq.s32 	%p5, %r22, 5;
	@%p5 bra 	$L__BB2_92;
	bra.uni 	$L__BB2_6;
$L__BB2_92:
	setp.ne.s64 	%p45, %rd16, 0;
	@%p45 bra 	$L__BB2_102;
	or.b64  	%rd253, %rd395, %rd201;
	and.b64  	%rd254, %rd253, -4294967296;
	setp.eq.s64 	%p46, %rd254, 0;
	@%p46 bra 	$L__BB2_95;
	div.s64 	%rd374, %rd395, %rd201;
	mul.lo.s64 	%rd255, %rd374, %rd201;
	sub.s64 	%rd375, %rd395, %rd255;
	bra.uni 	$L__BB2_96;
$L__BB2_6:
	setp.ne.s64 	%p6, %rd16, 0;
	@%p6 bra 	$L__BB2_35;
	or.b64  	%rd208, %rd395, %rd201;
	and.b64  	%rd209, %rd208, -4294967296;
	setp.eq.s64 	%p7, %rd209, 0;
	@%p7 bra 	$L__BB2_9;
	div.s64 	%rd357, %rd395, %rd201;
	mul.lo.s64 	%rd210, %rd357, %rd201;
	sub.s64 	%rd358, %rd395, %rd210;
	bra.uni 	$L__BB2_10;
$L__BB2_123:
	cvt.u32.u64 	%r80, %rd11;
	cvt.u32.u64 	%r81, %rd123;
	div.u32 	%r82, %r81, %r80;
	cvt.u64.u32 	%rd388, %r82;
$L__BB2_124:
	and.b64  	%rd295, %rd388, 1;
	setp.eq.b64 	%p58, %rd295, 1;
	mov.pred 	%p59, 0;
	xor.pred  	%p60, %p58, %p59;
	@%p60 bra 	$L__BB2_153;
	or.b64  	%rd296, %rd395, %rd201;
	and.b64  	%rd297, %rd296, -4294967296;
	setp.eq.s64 	%p61, %rd297, 0;
	@%p61 bra 	$L__BB2_127;
	div.s64 	%rd389, %rd395, %rd201;
	mul.lo.s64 	%rd298, %rd389, %rd201;
	sub.s64 	%rd390, %rd395, %rd298;
	bra.uni 	$L__BB2_128;
$L__BB2_127:
	cvt.u32.u64 	%r83, %rd201;
	cvt.u32.u64 	%r84, %rd395;
	div.u32 	%r85, %r84, %r83;
	mul.lo.s32 	%r86, %r85, %r83;
	sub.s32 	%r87, %r84, %r86;
	cvt.u64.u32 	%rd389, %r85;
	cvt.u64.u32 	%rd390, %r87;
$L__BB2_128:
	or.b64  	%rd299, %rd389, %rd200;
	and.b64  	%rd300, %rd299, -4294967296;
	setp.eq.s64 	%p62, %rd300, 0;
	@%p62 bra 	$L__BB2_130;
	div.s64 	%rd391, %rd389, %rd200;
	mul.lo.s64 	%rd301, %rd391, %rd200;
	sub.s64 	%rd392, %rd389, %rd301;
	bra.uni 	$L__BB2_131;
$L__BB2_130:
	cvt.u32.u64 	%r88, %rd200;
	cvt.u32.u64 	%r89, %rd389;
	div.u32 	%r90, %r89, %r88;
	mul.lo.s32 	%r91, %r90, %r88;
	sub.s32 	%r92, %r89, %r91;
	cvt.u64.u32 	%rd391, %r90;
	cvt.u64.u32 	%rd392, %r92;
$L__BB2_131:
	shl.b64 	%rd303, %rd392, 3;
	add.s64 	%rd304, %rd303, %rd196;
	mul.lo.s64 	%rd305, %rd391, %rd199;
	ld.u64 	%rd139, [%rd304];
	add.s64 	%rd306, %rd305, %rd139;
	mul.lo.s64 	%rd307, %rd306, %rd201;
	add.s64 	%rd140, %rd307, %rd390;
	mov.u64 	%rd393, 8;
	setp.eq.s32 	%p63, %r22, 3;
	@%p63 bra 	$L__BB2_136;
	setp.eq.s32 	%p64, %r22, 5;
	@%p64 bra 	$L__BB2_136;
	setp.ne.s32 	%p65, %r22, 6;
	@%p65 bra 	$L__BB2_135;
	mov.u64 	%rd393, 1;
	bra.uni 	$L__BB2_136;
$L__BB2_95:
	cvt.u32.u64 	%r56, %rd201;
	cvt.u32.u64 	%r57, %rd395;
	div.u32 	%r58, %r57, %r56;
	mul.lo.s32 	%r59, %r58, %r56;
	sub.s32 	%r60, %r57, %r59;
	cvt.u64.u32 	%rd374, %r58;
	cvt.u64.u32 	%rd375, %r60;
$L__BB2_96:
	shl.b64 	%rd82, %rd395, 3;
	add.s64 	%rd256, %rd82, %rd196;
	ld.u64 	%rd83, [%rd256];
	or.b64  	%rd257, %rd374, %rd200;
	and.b64  	%rd258, %rd257, -4294967296;
	setp.eq.s64 	%p47, %rd258, 0;
	@%p47 bra 	$L__BB2_98;
	div.s64 	%rd376, %rd374, %rd200;
	bra.uni 	$L__BB2_99;
$L__BB2_9:
	cvt.u32.u64 	%r32, %rd201;
	cvt.u32.u64 	%r33, %rd395;
	div.u32 	%r34, %r33, %r32;
	mul.lo.s32 	%r35, %r34, %r32;
	sub.s32 	%r36, %r33, %r35;
	cvt.u64.u32 	%rd357, %r34;
	cvt.u64.u32 	%rd358, %r36;
$L__BB2_10:
	shl.b64 	%rd211, %rd395, 3;
	add.s64 	%rd212, %rd211, %rd196;
	ld.u64 	%rd23, [%rd212];
	or.b64  	%rd213, %rd357, %rd200;
	and.b64  	%rd214, %rd213, -4294967296;
	setp.eq.s64 	%p8, %rd214, 0;
	@%p8 bra 	$L__BB2_12;
	div.s64 	%rd359, %rd357, %rd200;
	bra.uni 	$L__BB2_13;
$L__BB2_98:
	cvt.u32.u64 	%r61, %rd200;
	cvt.u32.u64 	%r62, %rd374;
	div.u32 	%r63, %r62, %r61;
	cvt.u64.u32 	%rd376, %r63;
$L__BB2_99:
	mul.lo.s64 	%rd260, %rd376, %rd199;
	add.s64 	%rd261, %rd260, %rd83;
	mul.lo.s64 	%rd262, %rd261, %rd201;
	add.s64 	%rd87, %rd262, %rd375;
	setp.lt.s64 	%p48, %rd83, 0;
	mov.u64 	%rd377, 0;
	@%p48 bra 	$L__BB2_101;
	shl.b64 	%rd263, %rd87, 3;
	add.s64 	%rd264, %rd263, %rd195;
	ld.u64 	%rd377, [%rd264];
$L__BB2_101:
	add.s64 	%rd265, %rd82, %rd197;
	st.u64 	[%rd265], %rd377;
	add.s64 	%rd395, %rd395, %rd11;
$L__BB2_102:
	setp.gt.u64 	%p49, %rd11, %rd12;
	@%p49 bra 	$L__BB2_210;
	cvt.u32.u64 	%r64, %rd201;
	cvt.u32.u64 	%r69, %rd200;
$L__BB2_104:
	or.b64  	%rd266, %rd395, %rd201;
	and.b64  	%rd267, %rd266, -4294967296;
	setp.eq.s64 	%p50, %rd267, 0;
	@%p50 bra 	$L__BB2_106;
	div.s64 	%rd380, %rd395, %rd201;
	mul.lo.s64 	%rd268, %rd380, %rd201;
	sub.s64 	%rd381, %rd395, %rd268;
	bra.uni 	$L__BB2_107;
$L__BB2_106:
	cvt.u32.u64 	%r65, %rd395;
	div.u32 	%r66, %r65, %r64;
	mul.lo.s32 	%r67, %r66, %r64;
	sub.s32 	%r68, %r65, %r67;
	cvt.u64.u32 	%rd380, %r66;
	cvt.u64.u32 	%rd381, %r68;
$L__BB2_107:
	shl.b64 	%rd99, %rd395, 3;
	add.s64 	%rd269, %rd99, %rd196;
	ld.u64 	%rd100, [%rd269];
	or.b64  	%rd270, %rd380, %rd200;
	and.b64  	%rd271, %rd270, -4294967296;
	setp.eq.s64 	%p51, %rd271, 0;
	@%p51 bra 	$L__BB2_109;
	div.s64 	%rd382, %rd380, %rd200;
	bra.uni 	$L__BB2_110;
$L__BB2_109:
	cvt.u32.u64 	%r70, %rd380;
	div.u32 	%r71, %r70, %r69;
	cvt.u64.u32 	%rd382, %r71;
$L__BB2_110:
	mul.lo.s64 	%rd273, %rd382, %rd199;
	add.s64 	%rd274, %rd273, %rd100;
	mul.lo.s64 	%rd275, %rd274, %rd201;
	add.s64 	%rd104, %rd275, %rd381;
	setp.lt.s64 	%p52, %rd100, 0;
	mov.u64 	%rd383, 0;
	@%p52 bra 	$L__BB2_112;
	shl.b64 	%rd276, %rd104, 3;
	add.s64 	%rd277, %rd276, %rd195;
	ld.u64 	%rd383, [%rd277];
$L__BB2_112:
	add.s64 	%rd278, %rd99, %rd197;
	st.u64 	[%rd278], %rd383;
	add.s64 	%rd107, %rd395, %rd11;
	or.b64  	%rd279, %rd107, %rd201;
	and.b64  	%rd280, %rd279, -4294967296;
	setp.eq.s64 	%p53, %rd280, 0;
	@%p53 bra 	$L__BB2_114;
	div.s64 	%rd384, %rd107, %rd201;
	mul.lo.s64 	%rd281, %rd384, %rd201;
	sub.s64 	%rd385, %rd107, %rd281;
	bra.uni 	$L__BB2_115;
$L__BB2_114:
	cvt.u32.u64 	%r73, %rd107;
	div.u32 	%r74, %r73, %r64;
	mul.lo.s32 	%r75, %r74, %r64;
	sub.s32 	%r76, %r73, %r75;
	cvt.u64.u32 	%rd384, %r74;
	cvt.u64.u32 	%rd385, %r76;
$L__BB2_115:
	shl.b64 	%rd114, %rd107, 3;
	add.s64 	%rd282, %rd114, %rd196;
	ld.u64 	%rd115, [%rd282];
	or.b64  	%rd283, %rd384, %rd200;
	and.b64  	%rd284, %rd283, -4294967296;
	setp.eq.s64 	%p54, %rd284, 0;
	@%p54 bra 	$L__BB2_117;
	div.s64 	%rd386, %rd384, %rd200;
	bra.uni 	$L__BB2_118;
$L__BB2_117:
	cvt.u32.u64 	%r78, %rd384;
	div.u32 	%r79, %r78, %r69;
	cvt.u64.u32 	%rd386, %r79;
$L__BB2_118:
	mul.lo.s64 	%rd286, %rd386, %rd199;
	add.s64 	%rd287, %rd286, %rd115;
	mul.lo.s64 	%rd288, %rd287, %rd201;
	add.s64 	%rd119, %rd288, %rd385;
	setp.lt.s64 	%p55, %rd115, 0;
	mov.u64 	%rd387, 0;
	@%p55 bra 	$L__BB2_120;
	shl.b64 	%rd289, %rd119, 3;
	add.s64 	%rd290, %rd289, %rd195;
	ld.u64 	%rd387, [%rd290];
$L__BB2_120:
	add.s64 	%rd291, %rd114, %rd197;
	st.u64 	[%rd291], %rd387;
	add.s64 	%rd395, %rd107, %rd11;
	setp.lt.s64 	%p56, %rd395, %rd198;
	@%p56 bra 	$L__BB2_104;
	bra.uni 	$L__BB2_210;
$L__BB2_12:
	cvt.u32.u64 	%r37, %rd200;
	cvt.u32.u64 	%r38, %rd357;
	div.u32 	%r39, %r38, %r37;
	cvt.u64.u32 	%rd359, %r39;
$L__BB2_13:
	mul.lo.s64 	%rd216, %rd359, %rd199;
	add.s64 	%rd217, %rd216, %rd23;
	mul.lo.s64 	%rd218, %rd217, %rd201;
	add.s64 	%rd27, %rd218, %rd358;
	mov.u64 	%rd360, 8;
	setp.eq.s32 	%p9, %r22, 3;
	@%p9 bra 	$L__BB2_18;
	@%p5 bra 	$L__BB2_18;
	setp.ne.s32 	%p11, %r22, 6;
	@%p11 bra 	$L__BB2_17;
	mov.u64 	%rd360, 1;
	bra.uni 	$L__BB2_18;
$L__BB2_135:
	mov.u64 	%rd393, %rd10;
$L__BB2_136:
	mul.lo.s64 	%rd309, %rd393, %rd395;
	add.s64 	%rd142, %rd309, %rd197;
	setp.lt.s64 	%p66, %rd139, 0;
	@%p66 bra 	$L__BB2_144;
	mul.lo.s64 	%rd310, %rd393, %rd140;
	add.s64 	%rd143, %rd310, %rd195;
	cvt.u16.u64 	%rs46, %rd393;
	setp.eq.s16 	%p67, %rs46, 1;
	@%p67 bra 	$L__BB2_141;
	setp.eq.s16 	%p68, %rs46, 8;
	@%p68 bra 	$L__BB2_142;
	setp.ne.s16 	%p69, %rs46, 4;
	@%p69 bra 	$L__BB2_143;
	ld.u32 	%r11, [%rd143];
	cvt.u64.u32 	%rd394, %r11;
	bra.uni 	$L__BB2_145;
$L__BB2_144:
	cvt.u16.u64 	%rs46, %rd393;
	mov.u64 	%rd394, 0;
	bra.uni 	$L__BB2_145;
$L__BB2_17:
	mov.u64 	%rd360, %rd10;
$L__BB2_18:
	mul.lo.s64 	%rd220, %rd360, %rd395;
	add.s64 	%rd29, %rd220, %rd197;
	setp.lt.s64 	%p12, %rd23, 0;
	@%p12 bra 	$L__BB2_26;
	mul.lo.s64 	%rd221, %rd360, %rd27;
	add.s64 	%rd30, %rd221, %rd195;
	cvt.u16.u64 	%rs43, %rd360;
	setp.eq.s16 	%p13, %rs43, 1;
	@%p13 bra 	$L__BB2_23;
	setp.eq.s16 	%p14, %rs43, 8;
	@%p14 bra 	$L__BB2_24;
	setp.ne.s16 	%p15, %rs43, 4;
	@%p15 bra 	$L__BB2_25;
	ld.u32 	%r2, [%rd30];
	cvt.u64.u32 	%rd361, %r2;
	bra.uni 	$L__BB2_27;
$L__BB2_26:
	cvt.u16.u64 	%rs43, %rd360;
	mov.u64 	%rd361, 0;
	bra.uni 	$L__BB2_27;
$L__BB2_141:
	ld.u8 	%rd394, [%rd143];
	mov.u16 	%rs46, 1;
	bra.uni 	$L__BB2_145;
$L__BB2_142:
	ld.u64 	%rd394, [%rd143];
	mov.u16 	%rs46, 8;
	bra.uni 	$L__BB2_145;
$L__BB2_143:
	ld.u16 	%r12, [%rd143];
	cvt.u64.u32 	%rd394, %r12;
$L__BB2_145:
	setp.eq.s16 	%p70, %rs46, 1;
	@%p70 bra 	$L__BB2_149;
	setp.eq.s16 	%p71, %rs46, 8;
	@%p71 bra 	$L__BB2_150;
	setp.ne.s16 	%p72, %rs46, 4;
	@%p72 bra 	$L__BB2_151;
	st.u32 	[%rd142], %rd394;
	bra.uni 	$L__BB2_152;
$L__BB2_149:
	st.u8 	[%rd142], %rd394;
	bra.uni 	$L__BB2_152;
$L__BB2_150:
	st.u64 	[%rd142], %rd394;
	bra.uni 	$L__BB2_152;
$L__BB2_151:
	st.u16 	[%rd142], %rd394;
$L__BB2_152:
	add.s64 	%rd395, %rd395, %rd11;
$L__BB2_153:
	setp.gt.u64 	%p73, %rd11, %rd123;
	@%p73 bra 	$L__BB2_210;
	cvt.u32.u64 	%r93, %rd201;
	cvt.u32.u64 	%r98, %rd200;
$L__BB2_155:
	or.b64  	%rd312, %rd395, %rd201;
	and.b64  	%rd313, %rd312, -4294967296;
	setp.eq.s64 	%p74, %rd313, 0;
	@%p74 bra 	$L__BB2_157;
	div.s64 	%rd397, %rd395, %rd201;
	mul.lo.s64 	%rd314, %rd397, %rd201;
	sub.s64 	%rd398, %rd395, %rd314;
	bra.uni 	$L__BB2_158;
$L__BB2_157:
	cvt.u32.u64 	%r94, %rd395;
	div.u32 	%r95, %r94, %r93;
	mul.lo.s32 	%r96, %r95, %r93;
	sub.s32 	%r97, %r94, %r96;
	cvt.u64.u32 	%rd397, %r95;
	cvt.u64.u32 	%rd398, %r97;
$L__BB2_158:
	or.b64  	%rd315, %rd397, %rd200;
	and.b64  	%rd316, %rd315, -4294967296;
	setp.eq.s64 	%p75, %rd316, 0;
	@%p75 bra 	$L__BB2_160;
	div.s64 	%rd399, %rd397, %rd200;
	mul.lo.s64 	%rd317, %rd399, %rd200;
	sub.s64 	%rd400, %rd397, %rd317;
	bra.uni 	$L__BB2_161;
$L__BB2_160:
	cvt.u32.u64 	%r99, %rd397;
	div.u32 	%r100, %r99, %r98;
	mul.lo.s32 	%r101, %r100, %r98;
	sub.s32 	%r102, %r99, %r101;
	cvt.u64.u32 	%rd399, %r100;
	cvt.u64.u32 	%rd400, %r102;
$L__BB2_161:
	shl.b64 	%rd319, %rd400, 3;
	add.s64 	%rd320, %rd319, %rd196;
	mul.lo.s64 	%rd321, %rd399, %rd199;
	ld.u64 	%rd163, [%rd320];
	add.s64 	%rd322, %rd321, %rd163;
	mul.lo.s64 	%rd323, %rd322, %rd201;
	add.s64 	%rd164, %rd323, %rd398;
	mov.u64 	%rd401, 8;
	setp.eq.s32 	%p76, %r22, 3;
	@%p76 bra 	$L__BB2_166;
	setp.eq.s32 	%p77, %r22, 5;
	@%p77 bra 	$L__BB2_166;
	setp.ne.s32 	%p78, %r22, 6;
	@%p78 bra 	$L__BB2_165;
	mov.u64 	%rd401, 1;
	bra.uni 	$L__BB2_166;
$L__BB2_165:
	mov.u64 	%rd401, %rd10;
$L__BB2_166:
	mul.lo.s64 	%rd325, %rd401, %rd395;
	add.s64 	%rd166, %rd325, %rd197;
	setp.lt.s64 	%p79, %rd163, 0;
	@%p79 bra 	$L__BB2_174;
	mul.lo.s64 	%rd326, %rd401, %rd164;
	add.s64 	%rd167, %rd326, %rd195;
	cvt.u16.u64 	%rs47, %rd401;
	setp.eq.s16 	%p80, %rs47, 1;
	@%p80 bra 	$L__BB2_171;
	setp.eq.s16 	%p81, %rs47, 8;
	@%p81 bra 	$L__BB2_172;
	setp.ne.s16 	%p82, %rs47, 4;
	@%p82 bra 	$L__BB2_173;
	ld.u32 	%r14, [%rd167];
	cvt.u64.u32 	%rd402, %r14;
	bra.uni 	$L__BB2_175;
$L__BB2_174:
	cvt.u16.u64 	%rs47, %rd401;
	mov.u64 	%rd402, 0;
	bra.uni 	$L__BB2_175;
$L__BB2_171:
	ld.u8 	%rd402, [%rd167];
	mov.u16 	%rs47, 1;
	bra.uni 	$L__BB2_175;
$L__BB2_172:
	ld.u64 	%rd402, [%rd167];
	mov.u16 	%rs47, 8;
	bra.uni 	$L__BB2_175;
$L__BB2_173:
	ld.u16 	%r15, [%rd167];
	cvt.u64.u32 	%rd402, %r15;
$L__BB2_175:
	setp.eq.s16 	%p83, %rs47, 1;
	@%p83 bra 	$L__BB2_179;
	setp.eq.s16 	%p84, %rs47, 8;
	@%p84 bra 	$L__BB2_180;
	setp.ne.s16 	%p85, %rs47, 4;
	@%p85 bra 	$L__BB2_181;
	st.u32 	[%rd166], %rd402;
	bra.uni 	$L__BB2_182;
$L__BB2_179:
	st.u8 	[%rd166], %rd402;
	bra.uni 	$L__BB2_182;
$L__BB2_180:
	st.u64 	[%rd166], %rd402;
	bra.uni 	$L__BB2_182;
$L__BB2_181:
	st.u16 	[%rd166], %rd402;
$L__BB2_182:
	add.s64 	%rd172, %rd395, %rd11;
	or.b64  	%rd328, %rd172, %rd201;
	and.b64  	%rd329, %rd328, -4294967296;
	setp.eq.s64 	%p86, %rd329, 0;
	@%p86 bra 	$L__BB2_184;
	div.s64 	%rd403, %rd172, %rd201;
	mul.lo.s64 	%rd330, %rd403, %rd201;
	sub.s64 	%rd404, %rd172, %rd330;
	bra.uni 	$L__BB2_185;
$L__BB2_184:
	cvt.u32.u64 	%r104, %rd172;
	div.u32 	%r105, %r104, %r93;
	mul.lo.s32 	%r106, %r105, %r93;
	sub.s32 	%r107, %r104, %r106;
	cvt.u64.u32 	%rd403, %r105;
	cvt.u64.u32 	%rd404, %r107;
$L__BB2_185:
	or.b64  	%rd331, %rd403, %rd200;
	and.b64  	%rd332, %rd331, -4294967296;
	setp.eq.s64 	%p87, %rd332, 0;
	@%p87 bra 	$L__BB2_187;
	div.s64 	%rd405, %rd403, %rd200;
	mul.lo.s64 	%rd333, %rd405, %rd200;
	sub.s64 	%rd406, %rd403, %rd333;
	bra.uni 	$L__BB2_188;
$L__BB2_187:
	cvt.u32.u64 	%r109, %rd403;
	div.u32 	%r110, %r109, %r98;
	mul.lo.s32 	%r111, %r110, %r98;
	sub.s32 	%r112, %r109, %r111;
	cvt.u64.u32 	%rd405, %r110;
	cvt.u64.u32 	%rd406, %r112;
$L__BB2_188:
	shl.b64 	%rd335, %rd406, 3;
	add.s64 	%rd336, %rd335, %rd196;
	mul.lo.s64 	%rd337, %rd405, %rd199;
	ld.u64 	%rd185, [%rd336];
	add.s64 	%rd338, %rd337, %rd185;
	mul.lo.s64 	%rd339, %rd338, %rd201;
	add.s64 	%rd186, %rd339, %rd404;
	mov.u64 	%rd407, 8;
	@%p76 bra 	$L__BB2_193;
	setp.eq.s32 	%p89, %r22, 5;
	@%p89 bra 	$L__BB2_193;
	setp.ne.s32 	%p90, %r22, 6;
	@%p90 bra 	$L__BB2_192;
	mov.u64 	%rd407, 1;
	bra.uni 	$L__BB2_193;
$L__BB2_192:
	mov.u64 	%rd407, %rd10;
$L__BB2_193:
	mul.lo.s64 	%rd341, %rd407, %rd172;
	add.s64 	%rd188, %rd341, %rd197;
	setp.lt.s64 	%p91, %rd185, 0;
	@%p91 bra 	$L__BB2_201;
	mul.lo.s64 	%rd342, %rd407, %rd186;
	add.s64 	%rd189, %rd342, %rd195;
	cvt.u16.u64 	%rs48, %rd407;
	setp.eq.s16 	%p92, %rs48, 1;
	@%p92 bra 	$L__BB2_198;
	setp.eq.s16 	%p93, %rs48, 8;
	@%p93 bra 	$L__BB2_199;
	setp.ne.s16 	%p94, %rs48, 4;
	@%p94 bra 	$L__BB2_200;
	ld.u32 	%r17, [%rd189];
	cvt.u64.u32 	%rd408, %r17;
	bra.uni 	$L__BB2_202;
$L__BB2_201:
	cvt.u16.u64 	%rs48, %rd407;
	mov.u64 	%rd408, 0;
	bra.uni 	$L__BB2_202;
$L__BB2_198:
	ld.u8 	%rd408, [%rd189];
	mov.u16 	%rs48, 1;
	bra.uni 	$L__BB2_202;
$L__BB2_199:
	ld.u64 	%rd408, [%rd189];
	mov.u16 	%rs48, 8;
	bra.uni 	$L__BB2_202;
$L__BB2_200:
	ld.u16 	%r18, [%rd189];
	cvt.u64.u32 	%rd408, %r18;
$L__BB2_202:
	setp.eq.s16 	%p95, %rs48, 1;
	@%p95 bra 	$L__BB2_206;
	setp.eq.s16 	%p96, %rs48, 8;
	@%p96 bra 	$L__BB2_207;
	setp.ne.s16 	%p97, %rs48, 4;
	@%p97 bra 	$L__BB2_208;
	st.u32 	[%rd188], %rd408;
	bra.uni 	$L__BB2_209;
$L__BB2_206:
	st.u8 	[%rd188], %rd408;
	bra.uni 	$L__BB2_209;
$L__BB2_207:
	st.u64 	[%rd188], %rd408;
	bra.uni 	$L__BB2_209;
$L__BB2_208:
	st.u16 	[%rd188], %rd408;
$L__BB2_209:
	add.s64 	%rd395, %rd172, %rd11;
	setp.lt.s64 	%p98, %rd395, %rd198;
	@%p98 bra 	$L__BB2_155;
	bra.uni 	$L__BB2_210;
$L__BB2_23:
	ld.u8 	%rd361, [%rd30];
	mov.u16 	%rs43, 1;
	bra.uni 	$L__BB2_27;
$L__BB2_24:
	ld.u64 	%rd361, [%rd30];
	mov.u16 	%rs43, 8;
	bra.uni 	$L__BB2_27;
$L__BB2_25:
	ld.u16 	%r3, [%rd30];
	cvt.u64.u32 	%rd361, %r3;
$L__BB2_27:
	setp.eq.s16 	%p16, %rs43, 1;
	@%p16 bra 	$L__BB2_31;
	setp.eq.s16 	%p17, %rs43, 8;
	@%p17 bra 	$L__BB2_32;
	setp.ne.s16 	%p18, %rs43, 4;
	@%p18 bra 	$L__BB2_33;
	st.u32 	[%rd29], %rd361;
	bra.uni 	$L__BB2_34;
$L__BB2_31:
	st.u8 	[%rd29], %rd361;
	bra.uni 	$L__BB2_34;
$L__BB2_32:
	st.u64 	[%rd29], %rd361;
	bra.uni 	$L__BB2_34;
$L__BB2_33:
	st.u16 	[%rd29], %rd361;
$L__BB2_34:
	add.s64 	%rd395, %rd395, %rd11;
$L__BB2_35:
	setp.gt.u64 	%p19, %rd11, %rd12;
	@%p19 bra 	$L__BB2_210;
	cvt.u32.u64 	%r40, %rd201;
	cvt.u32.u64 	%r45, %rd200;
$L__BB2_37:
	or.b64  	%rd223, %rd395, %rd201;
	and.b64  	%rd224, %rd223, -4294967296;
	setp.eq.s64 	%p20, %rd224, 0;
	@%p20 bra 	$L__BB2_39;
	div.s64 	%rd364, %rd395, %rd201;
	mul.lo.s64 	%rd225, %rd364, %rd201;
	sub.s64 	%rd365, %rd395, %rd225;
	bra.uni 	$L__BB2_40;
$L__BB2_39:
	cvt.u32.u64 	%r41, %rd395;
	div.u32 	%r42, %r41, %r40;
	mul.lo.s32 	%r43, %r42, %r40;
	sub.s32 	%r44, %r41, %r43;
	cvt.u64.u32 	%rd364, %r42;
	cvt.u64.u32 	%rd365, %r44;
$L__BB2_40:
	shl.b64 	%rd226, %rd395, 3;
	add.s64 	%rd227, %rd226, %rd196;
	ld.u64 	%rd44, [%rd227];
	or.b64  	%rd228, %rd364, %rd200;
	and.b64  	%rd229, %rd228, -4294967296;
	setp.eq.s64 	%p21, %rd229, 0;
	@%p21 bra 	$L__BB2_42;
	div.s64 	%rd366, %rd364, %rd200;
	bra.uni 	$L__BB2_43;
$L__BB2_42:
	cvt.u32.u64 	%r46, %rd364;
	div.u32 	%r47, %r46, %r45;
	cvt.u64.u32 	%rd366, %r47;
$L__BB2_43:
	mul.lo.s64 	%rd231, %rd366, %rd199;
	add.s64 	%rd232, %rd231, %rd44;
	mul.lo.s64 	%rd233, %rd232, %rd201;
	add.s64 	%rd48, %rd233, %rd365;
	mov.u64 	%rd367, 8;
	setp.eq.s32 	%p22, %r22, 3;
	@%p22 bra 	$L__BB2_48;
	@%p5 bra 	$L__BB2_48;
	setp.ne.s32 	%p24, %r22, 6;
	@%p24 bra 	$L__BB2_47;
	mov.u64 	%rd367, 1;
	bra.uni 	$L__BB2_48;
$L__BB2_47:
	mov.u64 	%rd367, %rd10;
$L__BB2_48:
	mul.lo.s64 	%rd235, %rd367, %rd395;
	add.s64 	%rd50, %rd235, %rd197;
	setp.lt.s64 	%p25, %rd44, 0;
	@%p25 bra 	$L__BB2_56;
	mul.lo.s64 	%rd236, %rd367, %rd48;
	add.s64 	%rd51, %rd236, %rd195;
	cvt.u16.u64 	%rs44, %rd367;
	setp.eq.s16 	%p26, %rs44, 1;
	@%p26 bra 	$L__BB2_53;
	setp.eq.s16 	%p27, %rs44, 8;
	@%p27 bra 	$L__BB2_54;
	setp.ne.s16 	%p28, %rs44, 4;
	@%p28 bra 	$L__BB2_55;
	ld.u32 	%r5, [%rd51];
	cvt.u64.u32 	%rd368, %r5;
	bra.uni 	$L__BB2_57;
$L__BB2_56:
	cvt.u16.u64 	%rs44, %rd367;
	mov.u64 	%rd368, 0;
	bra.uni 	$L__BB2_57;
$L__BB2_53:
	ld.u8 	%rd368, [%rd51];
	mov.u16 	%rs44, 1;
	bra.uni 	$L__BB2_57;
$L__BB2_54:
	ld.u64 	%rd368, [%rd51];
	mov.u16 	%rs44, 8;
	bra.uni 	$L__BB2_57;
$L__BB2_55:
	ld.u16 	%r6, [%rd51];
	cvt.u64.u32 	%rd368, %r6;
$L__BB2_57:
	setp.eq.s16 	%p29, %rs44, 1;
	@%p29 bra 	$L__BB2_61;
	setp.eq.s16 	%p30, %rs44, 8;
	@%p30 bra 	$L__BB2_62;
	setp.ne.s16 	%p31, %rs44, 4;
	@%p31 bra 	$L__BB2_63;
	st.u32 	[%rd50], %rd368;
	bra.uni 	$L__BB2_64;
$L__BB2_61:
	st.u8 	[%rd50], %rd368;
	bra.uni 	$L__BB2_64;
$L__BB2_62:
	st.u64 	[%rd50], %rd368;
	bra.uni 	$L__BB2_64;
$L__BB2_63:
	st.u16 	[%rd50], %rd368;
$L__BB2_64:
	add.s64 	%rd56, %rd395, %rd11;
	or.b64  	%rd238, %rd56, %rd201;
	and.b64  	%rd239, %rd238, -4294967296;
	setp.eq.s64 	%p32, %rd239, 0;
	@%p32 bra 	$L__BB2_66;
	div.s64 	%rd369, %rd56, %rd201;
	mul.lo.s64 	%rd240, %rd369, %rd201;
	sub.s64 	%rd370, %rd56, %rd240;
	bra.uni 	$L__BB2_67;
$L__BB2_66:
	cvt.u32.u64 	%r49, %rd56;
	div.u32 	%r50, %r49, %r40;
	mul.lo.s32 	%r51, %r50, %r40;
	sub.s32 	%r52, %r49, %r51;
	cvt.u64.u32 	%rd369, %r50;
	cvt.u64.u32 	%rd370, %r52;
$L__BB2_67:
	shl.b64 	%rd241, %rd56, 3;
	add.s64 	%rd242, %rd241, %rd196;
	ld.u64 	%rd63, [%rd242];
	or.b64  	%rd243, %rd369, %rd200;
	and.b64  	%rd244, %rd243, -4294967296;
	setp.eq.s64 	%p33, %rd244, 0;
	@%p33 bra 	$L__BB2_69;
	div.s64 	%rd371, %rd369, %rd200;
	bra.uni 	$L__BB2_70;
$L__BB2_69:
	cvt.u32.u64 	%r54, %rd369;
	div.u32 	%r55, %r54, %r45;
	cvt.u64.u32 	%rd371, %r55;
$L__BB2_70:
	mul.lo.s64 	%rd246, %rd371, %rd199;
	add.s64 	%rd247, %rd246, %rd63;
	mul.lo.s64 	%rd248, %rd247, %rd201;
	add.s64 	%rd67, %rd248, %rd370;
	mov.u64 	%rd372, 8;
	@%p22 bra 	$L__BB2_75;
	@%p5 bra 	$L__BB2_75;
	setp.ne.s32 	%p36, %r22, 6;
	@%p36 bra 	$L__BB2_74;
	mov.u64 	%rd372, 1;
	bra.uni 	$L__BB2_75;
$L__BB2_74:
	mov.u64 	%rd372, %rd10;
$L__BB2_75:
	mul.lo.s64 	%rd250, %rd372, %rd56;
	add.s64 	%rd69, %rd250, %rd197;
	setp.lt.s64 	%p37, %rd63, 0;
	@%p37 bra 	$L__BB2_83;
	mul.lo.s64 	%rd251, %rd372, %rd67;
	add.s64 	%rd70, %rd251, %rd195;
	cvt.u16.u64 	%rs45, %rd372;
	setp.eq.s16 	%p38, %rs45, 1;
	@%p38 bra 	$L__BB2_80;
	setp.eq.s16 	%p39, %rs45, 8;
	@%p39 bra 	$L__BB2_81;
	setp.ne.s16 	%p40, %rs45, 4;
	@%p40 bra 	$L__BB2_82;
	ld.u32 	%r8, [%rd70];
	cvt.u64.u32 	%rd373, %r8;
	bra.uni 	$L__BB2_84;
$L__BB2_83:
	cvt.u16.u64 	%rs45, %rd372;
	mov.u64 	%rd373, 0;
	bra.uni 	$L__BB2_84;
$L__BB2_80:
	ld.u8 	%rd373, [%rd70];
	mov.u16 	%rs45, 1;
	bra.uni 	$L__BB2_84;
$L__BB2_81:
	ld.u64 	%rd373, [%rd70];
	mov.u16 	%rs45, 8;
	bra.uni 	$L__BB2_84;
$L__BB2_82:
	ld.u16 	%r9, [%rd70];
	cvt.u64.u32 	%rd373, %r9;
$L__BB2_84:
	setp.eq.s16 	%p41, %rs45, 1;
	@%p41 bra 	$L__BB2_88;
	setp.eq.s16 	%p42, %rs45, 8;
	@%p42 bra 	$L__BB2_89;
	setp.ne.s16 	%p43, %rs45, 4;
	@%p43 bra 	$L__BB2_90;
	st.u32 	[%rd69], %rd373;
	bra.uni 	$L__BB2_91;
$L__BB2_88:
	st.u8 	[%rd69], %rd373;
	bra.uni 	$L__BB2_91;
$L__BB2_89:
	st.u64 	[%rd69], %rd373;
	bra.uni 	$L__BB2_91;
$L__BB2_90:
	st.u16 	[%rd69], %rd373;
$L__BB2_91:
	add.s64 	%rd395, %rd56, %rd11;
	setp.lt.s64 	%p44, %rd395, %rd198;
	@%p44 bra 	$L__BB2_37;
$L__BB2_210:
	ret;
}
.visible .entry kp_finish(
	.param .align 8 .b8 kp_finish_param_0[80]
)
{
	.reg .pred 	%p<125>;
	.reg .b16 	%rs<6>;
	.reg .f32 	%f<203>;
	.reg .b32 	%r<221>;
	.reg .f64 	%fd<361>;
	.reg .b64 	%rd<138>;
	ld.param.v2.u32 	{%r58, %r59}, [kp_finish_param_0+72];
	ld.param.f64 	%fd39, [kp_finish_param_0+64];
	ld.param.u64 	%rd81, [kp_finish_param_0+56];
	ld.param.u64 	%rd80, [kp_finish_param_0+48];
	ld.param.u64 	%rd79, [kp_finish_param_0+40];
	ld.param.u64 	%rd78, [kp_finish_param_0+32];
	ld.param.u64 	%rd77, [kp_finish_param_0+24];
	ld.param.u64 	%rd76, [kp_finish_param_0+16];
	mov.u32 	%r60, %ctaid.x;
	mov.u32 	%r61, %ntid.x;
	cvt.u64.u32 	%rd1, %r61;
	mul.wide.u32 	%rd2, %r60, %r61;
	mov.u32 	%r62, %tid.x;
	cvt.u64.u32 	%rd3, %r62;
	add.s64 	%rd122, %rd2, %rd3;
	setp.ge.s64 	%p1, %rd122, %rd79;
	@%p1 bra 	$L__BB3_173;
	or.b32  	%r63, %r59, 4;
	setp.eq.s32 	%p2, %r63, 4;
	selp.b64 	%rd11, 4, 2, %p2;
	mov.u32 	%r64, %nctaid.x;
	cvt.u64.u32 	%rd82, %r64;
	mul.lo.s64 	%rd12, %rd82, %rd1;
	cvt.rn.f32.f64 	%f1, %fd39;
	setp.eq.s32 	%p3, %r59, 1;
	selp.b32 	%r3, 32256, 32704, %p3;
	shl.b64 	%rd83, %rd2, 3;
	add.s64 	%rd84, %rd78, %rd83;
	shl.b64 	%rd85, %rd3, 3;
	add.s64 	%rd121, %rd84, %rd85;
	shl.b64 	%rd14, %rd12, 3;
$L__BB3_2:
	mov.u64 	%rd123, 8;
	setp.eq.s32 	%p4, %r59, 3;
	@%p4 bra 	$L__BB3_7;
	setp.eq.s32 	%p5, %r59, 5;
	@%p5 bra 	$L__BB3_7;
	setp.ne.s32 	%p6, %r59, 6;
	@%p6 bra 	$L__BB3_6;
	mov.u64 	%rd123, 1;
	bra.uni 	$L__BB3_7;
$L__BB3_6:
	mov.u64 	%rd123, %rd11;
$L__BB3_7:
	ld.param.u64 	%rd120, [kp_finish_param_0];
	ld.param.u64 	%rd119, [kp_finish_param_0+8];
	mul.lo.s64 	%rd20, %rd123, %rd122;
	add.s64 	%rd21, %rd20, %rd119;
	add.s64 	%rd22, %rd20, %rd120;
	@%p4 bra 	$L__BB3_106;
	bra.uni 	$L__BB3_8;
$L__BB3_106:
	setp.eq.s64 	%p74, %rd123, 8;
	@%p74 bra 	$L__BB3_108;
	bra.uni 	$L__BB3_107;
$L__BB3_108:
	ld.u64 	%rd132, [%rd22];
	bra.uni 	$L__BB3_109;
$L__BB3_8:
	setp.eq.s64 	%p8, %rd123, 8;
	@%p8 bra 	$L__BB3_14;
	bra.uni 	$L__BB3_9;
$L__BB3_14:
	ld.u64 	%rd124, [%rd22];
	bra.uni 	$L__BB3_15;
$L__BB3_107:
	ld.u16 	%rd132, [%rd22];
$L__BB3_109:
	mov.b64 	%fd8, %rd132;
	setp.eq.s64 	%p75, %rd76, 0;
	@%p75 bra 	$L__BB3_117;
	or.b64  	%rd98, %rd122, %rd81;
	and.b64  	%rd99, %rd98, -4294967296;
	setp.eq.s64 	%p76, %rd99, 0;
	@%p76 bra 	$L__BB3_112;
	div.s64 	%rd133, %rd122, %rd81;
	bra.uni 	$L__BB3_113;
$L__BB3_9:
	cvt.u16.u64 	%rs1, %rd123;
	setp.eq.s16 	%p9, %rs1, 1;
	@%p9 bra 	$L__BB3_12;
	setp.ne.s16 	%p10, %rs1, 4;
	@%p10 bra 	$L__BB3_13;
	ld.u32 	%r4, [%rd22];
	cvt.u64.u32 	%rd124, %r4;
	bra.uni 	$L__BB3_15;
$L__BB3_112:
	cvt.u32.u64 	%r143, %rd81;
	cvt.u32.u64 	%r144, %rd122;
	div.u32 	%r145, %r144, %r143;
	cvt.u64.u32 	%rd133, %r145;
$L__BB3_113:
	or.b64  	%rd100, %rd133, %rd80;
	and.b64  	%rd101, %rd100, -4294967296;
	setp.eq.s64 	%p77, %rd101, 0;
	@%p77 bra 	$L__BB3_115;
	rem.s64 	%rd134, %rd133, %rd80;
	bra.uni 	$L__BB3_116;
$L__BB3_115:
	cvt.u32.u64 	%r146, %rd80;
	cvt.u32.u64 	%r147, %rd133;
	rem.u32 	%r148, %r147, %r146;
	cvt.u64.u32 	%rd134, %r148;
$L__BB3_116:
	shl.b64 	%rd102, %rd134, 3;
	add.s64 	%rd103, %rd102, %rd76;
	ld.f64 	%fd40, [%rd103];
	mul.rn.f64 	%fd8, %fd40, %fd8;
$L__BB3_117:
	setp.eq.s64 	%p78, %rd77, 0;
	@%p78 bra 	$L__BB3_125;
	or.b64  	%rd104, %rd122, %rd81;
	and.b64  	%rd105, %rd104, -4294967296;
	setp.eq.s64 	%p79, %rd105, 0;
	@%p79 bra 	$L__BB3_120;
	div.s64 	%rd135, %rd122, %rd81;
	bra.uni 	$L__BB3_121;
$L__BB3_120:
	cvt.u32.u64 	%r149, %rd81;
	cvt.u32.u64 	%r150, %rd122;
	div.u32 	%r151, %r150, %r149;
	cvt.u64.u32 	%rd135, %r151;
$L__BB3_121:
	or.b64  	%rd106, %rd135, %rd80;
	and.b64  	%rd107, %rd106, -4294967296;
	setp.eq.s64 	%p80, %rd107, 0;
	@%p80 bra 	$L__BB3_123;
	rem.s64 	%rd136, %rd135, %rd80;
	bra.uni 	$L__BB3_124;
$L__BB3_123:
	cvt.u32.u64 	%r152, %rd80;
	cvt.u32.u64 	%r153, %rd135;
	rem.u32 	%r154, %r153, %r152;
	cvt.u64.u32 	%rd136, %r154;
$L__BB3_124:
	shl.b64 	%rd108, %rd136, 3;
	add.s64 	%rd109, %rd108, %rd77;
	ld.f64 	%fd41, [%rd109];
	add.rn.f64 	%fd8, %fd8, %fd41;
$L__BB3_125:
	setp.eq.s64 	%p81, %rd78, 0;
	@%p81 bra 	$L__BB3_127;
	ld.f64 	%fd42, [%rd121];
	add.rn.f64 	%fd8, %fd8, %fd42;
$L__BB3_127:
	setp.gt.s32 	%p82, %r58, 5;
	@%p82 bra 	$L__BB3_134;
	setp.gt.s32 	%p89, %r58, 2;
	@%p89 bra 	$L__BB3_131;
	bra.uni 	$L__BB3_129;
$L__BB3_131:
	setp.eq.s32 	%p90, %r58, 3;
	@%p90 bra 	$L__BB3_157;
	setp.eq.s32 	%p91, %r58, 4;
	@%p91 bra 	$L__BB3_153;
	setp.eq.s32 	%p92, %r58, 5;
	@%p92 bra 	$L__BB3_149;
	bra.uni 	$L__BB3_164;
$L__BB3_149:
	neg.f64 	%fd152, %fd8;
	mov.f64 	%fd153, 0d4338000000000000;
	mov.f64 	%fd154, 0d3FF71547652B82FE;
	fma.rn.f64 	%fd155, %fd152, %fd154, %fd153;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r47, %temp}, %fd155;
	}
	mov.f64 	%fd156, 0dC338000000000000;
	add.rn.f64 	%fd157, %fd155, %fd156;
	mov.f64 	%fd158, 0dBFE62E42FEFA39EF;
	fma.rn.f64 	%fd159, %fd157, %fd158, %fd152;
	mov.f64 	%fd160, 0dBC7ABC9E3B39803F;
	fma.rn.f64 	%fd161, %fd157, %fd160, %fd159;
	mov.f64 	%fd162, 0d3E928AF3FCA213EA;
	mov.f64 	%fd163, 0d3E5ADE1569CE2BDF;
	fma.rn.f64 	%fd164, %fd163, %fd161, %fd162;
	mov.f64 	%fd165, 0d3EC71DEE62401315;
	fma.rn.f64 	%fd166, %fd164, %fd161, %fd165;
	mov.f64 	%fd167, 0d3EFA01997C89EB71;
	fma.rn.f64 	%fd168, %fd166, %fd161, %fd167;
	mov.f64 	%fd169, 0d3F2A01A014761F65;
	fma.rn.f64 	%fd170, %fd168, %fd161, %fd169;
	mov.f64 	%fd171, 0d3F56C16C1852B7AF;
	fma.rn.f64 	%fd172, %fd170, %fd161, %fd171;
	mov.f64 	%fd173, 0d3F81111111122322;
	fma.rn.f64 	%fd174, %fd172, %fd161, %fd173;
	mov.f64 	%fd175, 0d3FA55555555502A1;
	fma.rn.f64 	%fd176, %fd174, %fd161, %fd175;
	mov.f64 	%fd177, 0d3FC5555555555511;
	fma.rn.f64 	%fd178, %fd176, %fd161, %fd177;
	mov.f64 	%fd179, 0d3FE000000000000B;
	fma.rn.f64 	%fd180, %fd178, %fd161, %fd179;
	mov.f64 	%fd181, 0d3FF0000000000000;
	fma.rn.f64 	%fd182, %fd180, %fd161, %fd181;
	fma.rn.f64 	%fd183, %fd182, %fd161, %fd181;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r48, %temp}, %fd183;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r49}, %fd183;
	}
	shl.b32 	%r172, %r47, 20;
	add.s32 	%r173, %r49, %r172;
	mov.b64 	%fd357, {%r48, %r173};
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r174}, %fd152;
	}
	mov.b32 	%f197, %r174;
	abs.f32 	%f23, %f197;
	setp.lt.f32 	%p104, %f23, 0f4086232B;
	@%p104 bra 	$L__BB3_152;
	setp.gt.f64 	%p105, %fd8, 0d8000000000000000;
	mov.f64 	%fd184, 0d7FF0000000000000;
	sub.rn.f64 	%fd185, %fd184, %fd8;
	selp.f64 	%fd357, 0d0000000000000000, %fd185, %p105;
	setp.geu.f32 	%p106, %f23, 0f40874800;
	@%p106 bra 	$L__BB3_152;
	shr.u32 	%r175, %r47, 31;
	add.s32 	%r176, %r47, %r175;
	shr.s32 	%r177, %r176, 1;
	shl.b32 	%r178, %r177, 20;
	add.s32 	%r179, %r49, %r178;
	mov.b64 	%fd186, {%r48, %r179};
	sub.s32 	%r180, %r47, %r177;
	shl.b32 	%r181, %r180, 20;
	add.s32 	%r182, %r181, 1072693248;
	mov.u32 	%r183, 0;
	mov.b64 	%fd187, {%r183, %r182};
	mul.rn.f64 	%fd357, %fd186, %fd187;
$L__BB3_152:
	add.rn.f64 	%fd188, %fd357, 0d3FF0000000000000;
	rcp.rn.f64 	%fd189, %fd188;
	mul.rn.f64 	%fd8, %fd8, %fd189;
	bra.uni 	$L__BB3_164;
$L__BB3_134:
	setp.gt.s32 	%p83, %r58, 7;
	@%p83 bra 	$L__BB3_137;
	bra.uni 	$L__BB3_135;
$L__BB3_137:
	setp.eq.s32 	%p84, %r58, 8;
	@%p84 bra 	$L__BB3_143;
	setp.eq.s32 	%p85, %r58, 10;
	@%p85 bra 	$L__BB3_163;
	setp.ne.s32 	%p86, %r58, 9;
	@%p86 bra 	$L__BB3_164;
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r42}, %fd8;
	}
	and.b32  	%r43, %r42, 2147483647;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r155, %temp}, %fd8;
	}
	mov.b64 	%fd9, {%r155, %r43};
	setp.ltu.f64 	%p95, %fd9, 0d3FE4F92224DD2F1A;
	@%p95 bra 	$L__BB3_142;
	bra.uni 	$L__BB3_141;
$L__BB3_142:
	mul.rn.f64 	%fd84, %fd8, %fd8;
	mov.f64 	%fd85, 0d3F14359F420AFC3D;
	mov.f64 	%fd86, 0dBEF0BC46E2F5E964;
	fma.rn.f64 	%fd87, %fd86, %fd84, %fd85;
	mov.f64 	%fd88, 0dBF2DF9F0728C5D84;
	fma.rn.f64 	%fd89, %fd87, %fd84, %fd88;
	mov.f64 	%fd90, 0d3F4337D1CEC4F033;
	fma.rn.f64 	%fd91, %fd89, %fd84, %fd90;
	mov.f64 	%fd92, 0dBF57D6E9674335B3;
	fma.rn.f64 	%fd93, %fd91, %fd84, %fd92;
	mov.f64 	%fd94, 0d3F6D6D000D7AAD3D;
	fma.rn.f64 	%fd95, %fd93, %fd84, %fd94;
	mov.f64 	%fd96, 0dBF8226E1F3CF1EF5;
	fma.rn.f64 	%fd97, %fd95, %fd84, %fd96;
	mov.f64 	%fd98, 0d3F9664F47EC0C8CF;
	fma.rn.f64 	%fd99, %fd97, %fd84, %fd98;
	mov.f64 	%fd100, 0dBFABA1BA1B80AB40;
	fma.rn.f64 	%fd101, %fd99, %fd84, %fd100;
	mov.f64 	%fd102, 0d3FC111111110FA4A;
	fma.rn.f64 	%fd103, %fd101, %fd84, %fd102;
	mov.f64 	%fd104, 0dBFD5555555555550;
	fma.rn.f64 	%fd105, %fd103, %fd84, %fd104;
	mov.f64 	%fd106, 0d0000000000000000;
	fma.rn.f64 	%fd107, %fd105, %fd84, %fd106;
	fma.rn.f64 	%fd8, %fd107, %fd8, %fd8;
	bra.uni 	$L__BB3_164;
$L__BB3_129:
	setp.eq.s32 	%p93, %r58, 1;
	@%p93 bra 	$L__BB3_162;
	setp.eq.s32 	%p94, %r58, 2;
	@%p94 bra 	$L__BB3_161;
	bra.uni 	$L__BB3_164;
$L__BB3_161:
	setp.lt.f64 	%p117, %fd8, 0d0000000000000000;
	setp.gt.f64 	%p118, %fd8, 0d4018000000000000;
	selp.f64 	%fd350, 0d4018000000000000, %fd8, %p118;
	selp.f64 	%fd8, 0d0000000000000000, %fd350, %p117;
	bra.uni 	$L__BB3_164;
$L__BB3_135:
	setp.eq.s32 	%p87, %r58, 6;
	@%p87 bra 	$L__BB3_148;
	setp.eq.s32 	%p88, %r58, 7;
	@%p88 bra 	$L__BB3_147;
	bra.uni 	$L__BB3_164;
$L__BB3_147:
	add.rn.f64 	%fd145, %fd8, 0d4008000000000000;
	setp.lt.f64 	%p100, %fd145, 0d0000000000000000;
	setp.gt.f64 	%p101, %fd145, 0d4018000000000000;
	selp.f64 	%fd146, 0d4018000000000000, %fd145, %p101;
	div.rn.f64 	%fd147, %fd146, 0d4018000000000000;
	selp.f64 	%fd8, 0d0000000000000000, %fd147, %p100;
	bra.uni 	$L__BB3_164;
$L__BB3_12:
	ld.u8 	%rd124, [%rd22];
	bra.uni 	$L__BB3_15;
$L__BB3_13:
	ld.u16 	%r5, [%rd22];
	cvt.u64.u32 	%rd124, %r5;
$L__BB3_15:
	cvt.u32.u64 	%r216, %rd124;
	setp.eq.s32 	%p11, %r59, 0;
	@%p11 bra 	$L__BB3_19;
	setp.ne.s32 	%p12, %r59, 2;
	@%p12 bra 	$L__BB3_18;
	shl.b32 	%r216, %r216, 16;
	bra.uni 	$L__BB3_19;
$L__BB3_18:
	and.b32  	%r65, %r216, 32767;
	shl.b32 	%r66, %r216, 13;
	and.b32  	%r67, %r66, 268427264;
	add.s32 	%r68, %r67, 939524096;
	setp.gt.u32 	%p13, %r65, 31743;
	or.b32  	%r69, %r67, 2139095040;
	selp.b32 	%r70, %r69, %r68, %p13;
	setp.lt.u32 	%p14, %r65, 1024;
	cvt.rn.f32.u32 	%f25, %r65;
	mul.rn.f32 	%f26, %f25, 0f33800000;
	mov.b32 	%r71, %f26;
	selp.b32 	%r72, %r71, %r70, %p14;
	shl.b32 	%r73, %r216, 16;
	and.b32  	%r74, %r73, -2147483648;
	or.b32  	%r216, %r72, %r74;
$L__BB3_19:
	mov.b32 	%f8, %r216;
	setp.eq.s64 	%p15, %rd76, 0;
	@%p15 bra 	$L__BB3_38;
	or.b64  	%rd88, %rd122, %rd81;
	and.b64  	%rd89, %rd88, -4294967296;
	setp.eq.s64 	%p16, %rd89, 0;
	@%p16 bra 	$L__BB3_22;
	div.s64 	%rd125, %rd122, %rd81;
	bra.uni 	$L__BB3_23;
$L__BB3_22:
	cvt.u32.u64 	%r75, %rd81;
	cvt.u32.u64 	%r76, %rd122;
	div.u32 	%r77, %r76, %r75;
	cvt.u64.u32 	%rd125, %r77;
$L__BB3_23:
	or.b64  	%rd90, %rd125, %rd80;
	and.b64  	%rd91, %rd90, -4294967296;
	setp.eq.s64 	%p17, %rd91, 0;
	@%p17 bra 	$L__BB3_25;
	rem.s64 	%rd126, %rd125, %rd80;
	bra.uni 	$L__BB3_26;
$L__BB3_25:
	cvt.u32.u64 	%r78, %rd80;
	cvt.u32.u64 	%r79, %rd125;
	rem.u32 	%r80, %r79, %r78;
	cvt.u64.u32 	%rd126, %r80;
$L__BB3_26:
	mul.lo.s64 	%rd92, %rd126, %rd123;
	add.s64 	%rd33, %rd92, %rd76;
	@%p8 bra 	$L__BB3_32;
	bra.uni 	$L__BB3_27;
$L__BB3_32:
	ld.u64 	%rd127, [%rd33];
	bra.uni 	$L__BB3_33;
$L__BB3_27:
	cvt.u16.u64 	%rs2, %rd123;
	setp.eq.s16 	%p19, %rs2, 1;
	@%p19 bra 	$L__BB3_30;
	setp.ne.s16 	%p20, %rs2, 4;
	@%p20 bra 	$L__BB3_31;
	ld.u32 	%r11, [%rd33];
	cvt.u64.u32 	%rd127, %r11;
	bra.uni 	$L__BB3_33;
$L__BB3_30:
	ld.u8 	%rd127, [%rd33];
	bra.uni 	$L__BB3_33;
$L__BB3_31:
	ld.u16 	%r12, [%rd33];
	cvt.u64.u32 	%rd127, %r12;
$L__BB3_33:
	cvt.u32.u64 	%r217, %rd127;
	@%p11 bra 	$L__BB3_37;
	setp.ne.s32 	%p22, %r59, 2;
	@%p22 bra 	$L__BB3_36;
	shl.b32 	%r217, %r217, 16;
	bra.uni 	$L__BB3_37;
$L__BB3_36:
	and.b32  	%r81, %r217, 32767;
	shl.b32 	%r82, %r217, 13;
	and.b32  	%r83, %r82, 268427264;
	add.s32 	%r84, %r83, 939524096;
	setp.gt.u32 	%p23, %r81, 31743;
	or.b32  	%r85, %r83, 2139095040;
	selp.b32 	%r86, %r85, %r84, %p23;
	setp.lt.u32 	%p24, %r81, 1024;
	cvt.rn.f32.u32 	%f27, %r81;
	mul.rn.f32 	%f28, %f27, 0f33800000;
	mov.b32 	%r87, %f28;
	selp.b32 	%r88, %r87, %r86, %p24;
	shl.b32 	%r89, %r217, 16;
	and.b32  	%r90, %r89, -2147483648;
	or.b32  	%r217, %r88, %r90;
$L__BB3_37:
	mov.b32 	%f29, %r217;
	mul.rn.f32 	%f8, %f8, %f29;
$L__BB3_38:
	setp.eq.s64 	%p25, %rd77, 0;
	@%p25 bra 	$L__BB3_57;
	or.b64  	%rd93, %rd122, %rd81;
	and.b64  	%rd94, %rd93, -4294967296;
	setp.eq.s64 	%p26, %rd94, 0;
	@%p26 bra 	$L__BB3_41;
	div.s64 	%rd128, %rd122, %rd81;
	bra.uni 	$L__BB3_42;
$L__BB3_41:
	cvt.u32.u64 	%r91, %rd81;
	cvt.u32.u64 	%r92, %rd122;
	div.u32 	%r93, %r92, %r91;
	cvt.u64.u32 	%rd128, %r93;
$L__BB3_42:
	or.b64  	%rd95, %rd128, %rd80;
	and.b64  	%rd96, %rd95, -4294967296;
	setp.eq.s64 	%p27, %rd96, 0;
	@%p27 bra 	$L__BB3_44;
	rem.s64 	%rd129, %rd128, %rd80;
	bra.uni 	$L__BB3_45;
$L__BB3_44:
	cvt.u32.u64 	%r94, %rd80;
	cvt.u32.u64 	%r95, %rd128;
	rem.u32 	%r96, %r95, %r94;
	cvt.u64.u32 	%rd129, %r96;
$L__BB3_45:
	mul.lo.s64 	%rd97, %rd129, %rd123;
	add.s64 	%rd44, %rd97, %rd77;
	@%p8 bra 	$L__BB3_51;
	bra.uni 	$L__BB3_46;
$L__BB3_51:
	ld.u64 	%rd130, [%rd44];
	bra.uni 	$L__BB3_52;
$L__BB3_46:
	cvt.u16.u64 	%rs3, %rd123;
	setp.eq.s16 	%p29, %rs3, 1;
	@%p29 bra 	$L__BB3_49;
	setp.ne.s16 	%p30, %rs3, 4;
	@%p30 bra 	$L__BB3_50;
	ld.u32 	%r18, [%rd44];
	cvt.u64.u32 	%rd130, %r18;
	bra.uni 	$L__BB3_52;
$L__BB3_49:
	ld.u8 	%rd130, [%rd44];
	bra.uni 	$L__BB3_52;
$L__BB3_50:
	ld.u16 	%r19, [%rd44];
	cvt.u64.u32 	%rd130, %r19;
$L__BB3_52:
	cvt.u32.u64 	%r218, %rd130;
	@%p11 bra 	$L__BB3_56;
	setp.ne.s32 	%p32, %r59, 2;
	@%p32 bra 	$L__BB3_55;
	shl.b32 	%r218, %r218, 16;
	bra.uni 	$L__BB3_56;
$L__BB3_55:
	and.b32  	%r97, %r218, 32767;
	shl.b32 	%r98, %r218, 13;
	and.b32  	%r99, %r98, 268427264;
	add.s32 	%r100, %r99, 939524096;
	setp.gt.u32 	%p33, %r97, 31743;
	or.b32  	%r101, %r99, 2139095040;
	selp.b32 	%r102, %r101, %r100, %p33;
	setp.lt.u32 	%p34, %r97, 1024;
	cvt.rn.f32.u32 	%f30, %r97;
	mul.rn.f32 	%f31, %f30, 0f33800000;
	mov.b32 	%r103, %f31;
	selp.b32 	%r104, %r103, %r102, %p34;
	shl.b32 	%r105, %r218, 16;
	and.b32  	%r106, %r105, -2147483648;
	or.b32  	%r218, %r104, %r106;
$L__BB3_56:
	mov.b32 	%f32, %r218;
	add.rn.f32 	%f8, %f8, %f32;
$L__BB3_57:
	setp.eq.s64 	%p35, %rd78, 0;
	@%p35 bra 	$L__BB3_70;
	add.s64 	%rd49, %rd20, %rd78;
	@%p8 bra 	$L__BB3_64;
	bra.uni 	$L__BB3_59;
$L__BB3_64:
	ld.u64 	%rd131, [%rd49];
	bra.uni 	$L__BB3_65;
$L__BB3_59:
	cvt.u16.u64 	%rs4, %rd123;
	setp.eq.s16 	%p37, %rs4, 1;
	@%p37 bra 	$L__BB3_62;
	setp.ne.s16 	%p38, %rs4, 4;
	@%p38 bra 	$L__BB3_63;
	ld.u32 	%r25, [%rd49];
	cvt.u64.u32 	%rd131, %r25;
	bra.uni 	$L__BB3_65;
$L__BB3_62:
	ld.u8 	%rd131, [%rd49];
	bra.uni 	$L__BB3_65;
$L__BB3_63:
	ld.u16 	%r26, [%rd49];
	cvt.u64.u32 	%rd131, %r26;
$L__BB3_65:
	cvt.u32.u64 	%r219, %rd131;
	@%p11 bra 	$L__BB3_69;
	setp.ne.s32 	%p40, %r59, 2;
	@%p40 bra 	$L__BB3_68;
	shl.b32 	%r219, %r219, 16;
	bra.uni 	$L__BB3_69;
$L__BB3_68:
	and.b32  	%r107, %r219, 32767;
	shl.b32 	%r108, %r219, 13;
	and.b32  	%r109, %r108, 268427264;
	add.s32 	%r110, %r109, 939524096;
	setp.gt.u32 	%p41, %r107, 31743;
	or.b32  	%r111, %r109, 2139095040;
	selp.b32 	%r112, %r111, %r110, %p41;
	setp.lt.u32 	%p42, %r107, 1024;
	cvt.rn.f32.u32 	%f33, %r107;
	mul.rn.f32 	%f34, %f33, 0f33800000;
	mov.b32 	%r113, %f34;
	selp.b32 	%r114, %r113, %r112, %p42;
	shl.b32 	%r115, %r219, 16;
	and.b32  	%r116, %r115, -2147483648;
	or.b32  	%r219, %r114, %r116;
$L__BB3_69:
	mov.b32 	%f35, %r219;
	add.rn.f32 	%f8, %f8, %f35;
$L__BB3_70:
	setp.gt.s32 	%p43, %r58, 5;
	@%p43 bra 	$L__BB3_77;
	setp.gt.s32 	%p50, %r58, 2;
	@%p50 bra 	$L__BB3_74;
	bra.uni 	$L__BB3_72;
$L__BB3_74:
	setp.eq.s32 	%p51, %r58, 3;
	@%p51 bra 	$L__BB3_91;
	setp.eq.s32 	%p52, %r58, 4;
	@%p52 bra 	$L__BB3_90;
	setp.eq.s32 	%p53, %r58, 5;
	@%p53 bra 	$L__BB3_89;
	bra.uni 	$L__BB3_95;
$L__BB3_89:
	neg.f32 	%f79, %f8;
	mov.f32 	%f80, 0f3F000000;
	mov.f32 	%f81, 0f3BBB989D;
	fma.rn.f32 	%f82, %f79, %f81, %f80;
	mov.f32 	%f83, 0f3FB8AA3B;
	mov.f32 	%f84, 0f437C0000;
	cvt.sat.f32.f32 	%f85, %f82;
	mov.f32 	%f86, 0f4B400001;
	fma.rm.f32 	%f87, %f85, %f84, %f86;
	add.rn.f32 	%f88, %f87, 0fCB40007F;
	neg.f32 	%f89, %f88;
	fma.rn.f32 	%f90, %f79, %f83, %f89;
	mov.f32 	%f91, 0f32A57060;
	fma.rn.f32 	%f92, %f79, %f91, %f90;
	mov.b32 	%r123, %f87;
	shl.b32 	%r124, %r123, 23;
	mov.b32 	%f93, %r124;
	ex2.approx.ftz.f32 	%f94, %f92;
	mul.rn.f32 	%f95, %f94, %f93;
	add.rn.f32 	%f96, %f95, 0f3F800000;
	rcp.rn.f32 	%f97, %f96;
	mul.rn.f32 	%f8, %f8, %f97;
	bra.uni 	$L__BB3_95;
$L__BB3_77:
	setp.gt.s32 	%p44, %r58, 7;
	@%p44 bra 	$L__BB3_80;
	bra.uni 	$L__BB3_78;
$L__BB3_80:
	setp.eq.s32 	%p45, %r58, 8;
	@%p45 bra 	$L__BB3_86;
	setp.eq.s32 	%p46, %r58, 10;
	@%p46 bra 	$L__BB3_94;
	setp.ne.s32 	%p47, %r58, 9;
	@%p47 bra 	$L__BB3_95;
	abs.f32 	%f9, %f8;
	setp.ltu.f32 	%p56, %f9, 0f3F19999A;
	@%p56 bra 	$L__BB3_85;
	bra.uni 	$L__BB3_84;
$L__BB3_85:
	mul.rn.f32 	%f44, %f8, %f8;
	mov.f32 	%f45, 0fBD563CAE;
	mov.f32 	%f46, 0f3C80F082;
	fma.rn.f32 	%f47, %f46, %f44, %f45;
	mov.f32 	%f48, 0f3E085941;
	fma.rn.f32 	%f49, %f47, %f44, %f48;
	mov.f32 	%f50, 0fBEAAA9ED;
	fma.rn.f32 	%f51, %f49, %f44, %f50;
	mov.f32 	%f52, 0f00000000;
	fma.rn.f32 	%f53, %f51, %f44, %f52;
	fma.rn.f32 	%f8, %f53, %f8, %f8;
	bra.uni 	$L__BB3_95;
$L__BB3_72:
	setp.eq.s32 	%p54, %r58, 1;
	@%p54 bra 	$L__BB3_93;
	setp.eq.s32 	%p55, %r58, 2;
	@%p55 bra 	$L__BB3_92;
	bra.uni 	$L__BB3_95;
$L__BB3_92:
	setp.lt.f32 	%p65, %f8, 0f00000000;
	setp.gt.f32 	%p66, %f8, 0f40C00000;
	selp.f32 	%f188, 0f40C00000, %f8, %p66;
	selp.f32 	%f8, 0f00000000, %f188, %p65;
	bra.uni 	$L__BB3_95;
$L__BB3_78:
	setp.eq.s32 	%p48, %r58, 6;
	@%p48 bra 	$L__BB3_88;
	setp.eq.s32 	%p49, %r58, 7;
	@%p49 bra 	$L__BB3_87;
	bra.uni 	$L__BB3_95;
$L__BB3_87:
	add.rn.f32 	%f72, %f8, 0f40400000;
	setp.lt.f32 	%p58, %f72, 0f00000000;
	setp.gt.f32 	%p59, %f72, 0f40C00000;
	selp.f32 	%f73, 0f40C00000, %f72, %p59;
	div.rn.f32 	%f74, %f73, 0f40C00000;
	selp.f32 	%f8, 0f00000000, %f74, %p58;
	bra.uni 	$L__BB3_95;
$L__BB3_157:
	mul.rn.f64 	%fd30, %fd8, 0dBFE6A09E667F3BCD;
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r53}, %fd30;
	}
	and.b32  	%r54, %r53, 2147483647;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r55, %temp}, %fd30;
	}
	setp.lt.u32 	%p110, %r54, 2146435072;
	@%p110 bra 	$L__BB3_159;
	bra.uni 	$L__BB3_158;
$L__BB3_159:
	mov.b64 	%fd234, {%r55, %r54};
	add.rn.f64 	%fd235, %fd234, 0dC010000000000000;
	mov.f64 	%fd236, 0dC010000000000000;
	add.rn.f64 	%fd237, %fd234, 0d4010000000000000;
	rcp.approx.ftz.f64 	%fd238, %fd237;
	neg.f64 	%fd239, %fd237;
	mov.f64 	%fd240, 0d3FF0000000000000;
	fma.rn.f64 	%fd241, %fd239, %fd238, %fd240;
	fma.rn.f64 	%fd242, %fd241, %fd241, %fd241;
	fma.rn.f64 	%fd243, %fd242, %fd238, %fd238;
	mul.rn.f64 	%fd244, %fd235, %fd243;
	add.rn.f64 	%fd245, %fd244, %fd240;
	fma.rn.f64 	%fd246, %fd236, %fd245, %fd234;
	neg.f64 	%fd247, %fd244;
	fma.rn.f64 	%fd248, %fd247, %fd234, %fd246;
	fma.rn.f64 	%fd249, %fd243, %fd248, %fd244;
	mov.f64 	%fd250, 0dBE44E1C6FD03D328;
	mov.f64 	%fd251, 0dBDF8774AD4E0BFD7;
	fma.rn.f64 	%fd252, %fd251, %fd249, %fd250;
	mov.f64 	%fd253, 0dBE4330149F7A56B6;
	fma.rn.f64 	%fd254, %fd252, %fd249, %fd253;
	mov.f64 	%fd255, 0d3E7BEDDED8376273;
	fma.rn.f64 	%fd256, %fd254, %fd249, %fd255;
	mov.f64 	%fd257, 0d3E6F9254C3ABF22B;
	fma.rn.f64 	%fd258, %fd256, %fd249, %fd257;
	mov.f64 	%fd259, 0dBEAB9068C2148CF0;
	fma.rn.f64 	%fd260, %fd258, %fd249, %fd259;
	mov.f64 	%fd261, 0d3E94C6454DB34009;
	fma.rn.f64 	%fd262, %fd260, %fd249, %fd261;
	mov.f64 	%fd263, 0d3ED7F1C378F2311D;
	fma.rn.f64 	%fd264, %fd262, %fd249, %fd263;
	mov.f64 	%fd265, 0dBEE78E051C6D5C58;
	fma.rn.f64 	%fd266, %fd264, %fd249, %fd265;
	mov.f64 	%fd267, 0dBEF995B4EAD14A90;
	fma.rn.f64 	%fd268, %fd266, %fd249, %fd267;
	mov.f64 	%fd269, 0d3F23BE27CF0A29B2;
	fma.rn.f64 	%fd270, %fd268, %fd249, %fd269;
	mov.f64 	%fd271, 0dBF2A1DEF3E81672E;
	fma.rn.f64 	%fd272, %fd270, %fd249, %fd271;
	mov.f64 	%fd273, 0dBF48D4ABE68C1713;
	fma.rn.f64 	%fd274, %fd272, %fd249, %fd273;
	mov.f64 	%fd275, 0d3F749C67210DD6B4;
	fma.rn.f64 	%fd276, %fd274, %fd249, %fd275;
	mov.f64 	%fd277, 0dBF9096238568E357;
	fma.rn.f64 	%fd278, %fd276, %fd249, %fd277;
	mov.f64 	%fd279, 0d3FA3079EDF8C2DC9;
	fma.rn.f64 	%fd280, %fd278, %fd249, %fd279;
	mov.f64 	%fd281, 0dBFB0FB06DFF601FC;
	fma.rn.f64 	%fd282, %fd280, %fd249, %fd281;
	mov.f64 	%fd283, 0d3FB7FEE004DFBCDC;
	fma.rn.f64 	%fd284, %fd282, %fd249, %fd283;
	mov.f64 	%fd285, 0dBFB9DDB23C3DB8C6;
	fma.rn.f64 	%fd286, %fd284, %fd249, %fd285;
	mov.f64 	%fd287, 0d3FB16ECEFCFA5FDA;
	fma.rn.f64 	%fd288, %fd286, %fd249, %fd287;
	mov.f64 	%fd289, 0d3F8F7F5DF66FB6D6;
	fma.rn.f64 	%fd290, %fd288, %fd249, %fd289;
	mov.f64 	%fd291, 0dBFC1DF1AD154A29D;
	fma.rn.f64 	%fd292, %fd290, %fd249, %fd291;
	mov.f64 	%fd293, 0d3FF3BA5916E9FD7F;
	fma.rn.f64 	%fd294, %fd292, %fd249, %fd293;
	mov.f64 	%fd295, 0d4000000000000000;
	fma.rn.f64 	%fd296, %fd295, %fd234, %fd240;
	rcp.approx.ftz.f64 	%fd297, %fd296;
	neg.f64 	%fd298, %fd296;
	fma.rn.f64 	%fd299, %fd298, %fd297, %fd240;
	fma.rn.f64 	%fd300, %fd299, %fd299, %fd299;
	fma.rn.f64 	%fd301, %fd300, %fd297, %fd297;
	mul.rn.f64 	%fd302, %fd294, %fd301;
	mul.rn.f64 	%fd303, %fd302, 0dC000000000000000;
	fma.rn.f64 	%fd304, %fd234, %fd303, %fd294;
	neg.f64 	%fd305, %fd302;
	add.rn.f64 	%fd306, %fd304, %fd305;
	fma.rn.f64 	%fd307, %fd306, %fd301, %fd302;
	mul.rn.f64 	%fd308, %fd234, %fd234;
	neg.f64 	%fd309, %fd308;
	mov.f64 	%fd310, 0d4338000000000000;
	mov.f64 	%fd311, 0d3FF71547652B82FE;
	fma.rn.f64 	%fd312, %fd309, %fd311, %fd310;
	mov.f64 	%fd313, 0dC338000000000000;
	add.rn.f64 	%fd314, %fd312, %fd313;
	mov.f64 	%fd315, 0dBFE62E42FEFA39EF;
	fma.rn.f64 	%fd316, %fd314, %fd315, %fd309;
	mov.f64 	%fd317, 0dBC7ABC9E3B39803F;
	fma.rn.f64 	%fd318, %fd314, %fd317, %fd316;
	mov.f64 	%fd319, 0d3E928AF3FCA213EA;
	mov.f64 	%fd320, 0d3E5ADE1569CE2BDF;
	fma.rn.f64 	%fd321, %fd320, %fd318, %fd319;
	mov.f64 	%fd322, 0d3EC71DEE62401315;
	fma.rn.f64 	%fd323, %fd321, %fd318, %fd322;
	mov.f64 	%fd324, 0d3EFA01997C89EB71;
	fma.rn.f64 	%fd325, %fd323, %fd318, %fd324;
	mov.f64 	%fd326, 0d3F2A01A014761F65;
	fma.rn.f64 	%fd327, %fd325, %fd318, %fd326;
	mov.f64 	%fd328, 0d3F56C16C1852B7AF;
	fma.rn.f64 	%fd329, %fd327, %fd318, %fd328;
	mov.f64 	%fd330, 0d3F81111111122322;
	fma.rn.f64 	%fd331, %fd329, %fd318, %fd330;
	mov.f64 	%fd332, 0d3FA55555555502A1;
	fma.rn.f64 	%fd333, %fd331, %fd318, %fd332;
	mov.f64 	%fd334, 0d3FC5555555555511;
	fma.rn.f64 	%fd335, %fd333, %fd318, %fd334;
	mov.f64 	%fd336, 0d3FE000000000000B;
	fma.rn.f64 	%fd337, %fd335, %fd318, %fd336;
	fma.rn.f64 	%fd338, %fd337, %fd318, %fd240;
	fma.rn.f64 	%fd339, %fd338, %fd318, %fd240;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r196, %temp}, %fd312;
	}
	shr.u32 	%r197, %r196, 31;
	add.s32 	%r198, %r196, %r197;
	shr.s32 	%r199, %r198, 1;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r200, %temp}, %fd339;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r201}, %fd339;
	}
	shl.b32 	%r202, %r199, 20;
	add.s32 	%r203, %r201, %r202;
	mov.b64 	%fd340, {%r200, %r203};
	sub.s32 	%r204, %r196, %r199;
	shl.b32 	%r205, %r204, 20;
	add.s32 	%r206, %r205, 1072693248;
	mov.u32 	%r207, 0;
	mov.b64 	%fd341, {%r207, %r206};
	mul.rn.f64 	%fd342, %fd340, %fd341;
	neg.f64 	%fd343, %fd234;
	fma.rn.f64 	%fd344, %fd343, %fd234, %fd308;
	fma.rn.f64 	%fd345, %fd342, %fd344, %fd342;
	mul.rn.f64 	%fd346, %fd307, %fd345;
	setp.gt.u32 	%p115, %r54, 1077624832;
	selp.f64 	%fd347, 0d0000000000000000, %fd346, %p115;
	sub.rn.f64 	%fd348, %fd295, %fd347;
	setp.lt.s32 	%p116, %r53, 0;
	selp.f64 	%fd359, %fd348, %fd347, %p116;
	bra.uni 	$L__BB3_160;
$L__BB3_153:
	mul.rn.f64 	%fd190, %fd8, 0d3FA6E4E26D4801F7;
	mul.rn.f64 	%fd191, %fd8, %fd190;
	mul.rn.f64 	%fd192, %fd8, %fd191;
	add.rn.f64 	%fd193, %fd8, %fd192;
	mul.rn.f64 	%fd24, %fd193, 0d3FF9884533D43651;
	mul.rn.f64 	%fd194, %fd193, 0dBFF9884533D43651;
	mov.f64 	%fd195, 0d4338000000000000;
	mov.f64 	%fd196, 0d3FF71547652B82FE;
	fma.rn.f64 	%fd197, %fd194, %fd196, %fd195;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r50, %temp}, %fd197;
	}
	mov.f64 	%fd198, 0dC338000000000000;
	add.rn.f64 	%fd199, %fd197, %fd198;
	mov.f64 	%fd200, 0dBFE62E42FEFA39EF;
	fma.rn.f64 	%fd201, %fd199, %fd200, %fd194;
	mov.f64 	%fd202, 0dBC7ABC9E3B39803F;
	fma.rn.f64 	%fd203, %fd199, %fd202, %fd201;
	mov.f64 	%fd204, 0d3E928AF3FCA213EA;
	mov.f64 	%fd205, 0d3E5ADE1569CE2BDF;
	fma.rn.f64 	%fd206, %fd205, %fd203, %fd204;
	mov.f64 	%fd207, 0d3EC71DEE62401315;
	fma.rn.f64 	%fd208, %fd206, %fd203, %fd207;
	mov.f64 	%fd209, 0d3EFA01997C89EB71;
	fma.rn.f64 	%fd210, %fd208, %fd203, %fd209;
	mov.f64 	%fd211, 0d3F2A01A014761F65;
	fma.rn.f64 	%fd212, %fd210, %fd203, %fd211;
	mov.f64 	%fd213, 0d3F56C16C1852B7AF;
	fma.rn.f64 	%fd214, %fd212, %fd203, %fd213;
	mov.f64 	%fd215, 0d3F81111111122322;
	fma.rn.f64 	%fd216, %fd214, %fd203, %fd215;
	mov.f64 	%fd217, 0d3FA55555555502A1;
	fma.rn.f64 	%fd218, %fd216, %fd203, %fd217;
	mov.f64 	%fd219, 0d3FC5555555555511;
	fma.rn.f64 	%fd220, %fd218, %fd203, %fd219;
	mov.f64 	%fd221, 0d3FE000000000000B;
	fma.rn.f64 	%fd222, %fd220, %fd203, %fd221;
	mov.f64 	%fd223, 0d3FF0000000000000;
	fma.rn.f64 	%fd224, %fd222, %fd203, %fd223;
	fma.rn.f64 	%fd225, %fd224, %fd203, %fd223;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r51, %temp}, %fd225;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r52}, %fd225;
	}
	shl.b32 	%r184, %r50, 20;
	add.s32 	%r185, %r52, %r184;
	mov.b64 	%fd358, {%r51, %r185};
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r186}, %fd194;
	}
	mov.b32 	%f198, %r186;
	abs.f32 	%f24, %f198;
	setp.lt.f32 	%p107, %f24, 0f4086232B;
	@%p107 bra 	$L__BB3_156;
	setp.gt.f64 	%p108, %fd24, 0d8000000000000000;
	mov.f64 	%fd226, 0d7FF0000000000000;
	sub.rn.f64 	%fd227, %fd226, %fd24;
	selp.f64 	%fd358, 0d0000000000000000, %fd227, %p108;
	setp.geu.f32 	%p109, %f24, 0f40874800;
	@%p109 bra 	$L__BB3_156;
	shr.u32 	%r187, %r50, 31;
	add.s32 	%r188, %r50, %r187;
	shr.s32 	%r189, %r188, 1;
	shl.b32 	%r190, %r189, 20;
	add.s32 	%r191, %r52, %r190;
	mov.b64 	%fd228, {%r51, %r191};
	sub.s32 	%r192, %r50, %r189;
	shl.b32 	%r193, %r192, 20;
	add.s32 	%r194, %r193, 1072693248;
	mov.u32 	%r195, 0;
	mov.b64 	%fd229, {%r195, %r194};
	mul.rn.f64 	%fd358, %fd228, %fd229;
$L__BB3_156:
	add.rn.f64 	%fd230, %fd358, 0d3FF0000000000000;
	rcp.rn.f64 	%fd231, %fd230;
	mul.rn.f64 	%fd8, %fd8, %fd231;
	bra.uni 	$L__BB3_164;
$L__BB3_143:
	neg.f64 	%fd108, %fd8;
	mov.f64 	%fd109, 0d4338000000000000;
	mov.f64 	%fd110, 0d3FF71547652B82FE;
	fma.rn.f64 	%fd111, %fd108, %fd110, %fd109;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r44, %temp}, %fd111;
	}
	mov.f64 	%fd112, 0dC338000000000000;
	add.rn.f64 	%fd113, %fd111, %fd112;
	mov.f64 	%fd114, 0dBFE62E42FEFA39EF;
	fma.rn.f64 	%fd115, %fd113, %fd114, %fd108;
	mov.f64 	%fd116, 0dBC7ABC9E3B39803F;
	fma.rn.f64 	%fd117, %fd113, %fd116, %fd115;
	mov.f64 	%fd118, 0d3E928AF3FCA213EA;
	mov.f64 	%fd119, 0d3E5ADE1569CE2BDF;
	fma.rn.f64 	%fd120, %fd119, %fd117, %fd118;
	mov.f64 	%fd121, 0d3EC71DEE62401315;
	fma.rn.f64 	%fd122, %fd120, %fd117, %fd121;
	mov.f64 	%fd123, 0d3EFA01997C89EB71;
	fma.rn.f64 	%fd124, %fd122, %fd117, %fd123;
	mov.f64 	%fd125, 0d3F2A01A014761F65;
	fma.rn.f64 	%fd126, %fd124, %fd117, %fd125;
	mov.f64 	%fd127, 0d3F56C16C1852B7AF;
	fma.rn.f64 	%fd128, %fd126, %fd117, %fd127;
	mov.f64 	%fd129, 0d3F81111111122322;
	fma.rn.f64 	%fd130, %fd128, %fd117, %fd129;
	mov.f64 	%fd131, 0d3FA55555555502A1;
	fma.rn.f64 	%fd132, %fd130, %fd117, %fd131;
	mov.f64 	%fd133, 0d3FC5555555555511;
	fma.rn.f64 	%fd134, %fd132, %fd117, %fd133;
	mov.f64 	%fd135, 0d3FE000000000000B;
	fma.rn.f64 	%fd136, %fd134, %fd117, %fd135;
	mov.f64 	%fd137, 0d3FF0000000000000;
	fma.rn.f64 	%fd138, %fd136, %fd117, %fd137;
	fma.rn.f64 	%fd139, %fd138, %fd117, %fd137;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r45, %temp}, %fd139;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r46}, %fd139;
	}
	shl.b32 	%r160, %r44, 20;
	add.s32 	%r161, %r46, %r160;
	mov.b64 	%fd356, {%r45, %r161};
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r162}, %fd108;
	}
	mov.b32 	%f196, %r162;
	abs.f32 	%f22, %f196;
	setp.lt.f32 	%p97, %f22, 0f4086232B;
	@%p97 bra 	$L__BB3_146;
	setp.gt.f64 	%p98, %fd8, 0d8000000000000000;
	mov.f64 	%fd140, 0d7FF0000000000000;
	sub.rn.f64 	%fd141, %fd140, %fd8;
	selp.f64 	%fd356, 0d0000000000000000, %fd141, %p98;
	setp.geu.f32 	%p99, %f22, 0f40874800;
	@%p99 bra 	$L__BB3_146;
	shr.u32 	%r163, %r44, 31;
	add.s32 	%r164, %r44, %r163;
	shr.s32 	%r165, %r164, 1;
	shl.b32 	%r166, %r165, 20;
	add.s32 	%r167, %r46, %r166;
	mov.b64 	%fd142, {%r45, %r167};
	sub.s32 	%r168, %r44, %r165;
	shl.b32 	%r169, %r168, 20;
	add.s32 	%r170, %r169, 1072693248;
	mov.u32 	%r171, 0;
	mov.b64 	%fd143, {%r171, %r170};
	mul.rn.f64 	%fd356, %fd142, %fd143;
$L__BB3_146:
	add.rn.f64 	%fd144, %fd356, 0d3FF0000000000000;
	rcp.rn.f64 	%fd8, %fd144;
	bra.uni 	$L__BB3_164;
$L__BB3_163:
	ld.param.f64 	%fd352, [kp_finish_param_0+64];
	setp.gt.f64 	%p120, %fd8, 0d0000000000000000;
	mul.rn.f64 	%fd351, %fd352, %fd8;
	selp.f64 	%fd8, %fd8, %fd351, %p120;
	bra.uni 	$L__BB3_164;
$L__BB3_162:
	setp.lt.f64 	%p119, %fd8, 0d0000000000000000;
	selp.f64 	%fd8, 0d0000000000000000, %fd8, %p119;
	bra.uni 	$L__BB3_164;
$L__BB3_148:
	add.rn.f64 	%fd148, %fd8, 0d4008000000000000;
	setp.lt.f64 	%p102, %fd148, 0d0000000000000000;
	setp.gt.f64 	%p103, %fd148, 0d4018000000000000;
	selp.f64 	%fd149, 0d4018000000000000, %fd148, %p103;
	div.rn.f64 	%fd150, %fd149, 0d4018000000000000;
	selp.f64 	%fd151, 0d0000000000000000, %fd150, %p102;
	mul.rn.f64 	%fd8, %fd8, %fd151;
	bra.uni 	$L__BB3_164;
$L__BB3_91:
	mul.rn.f32 	%f121, %f8, 0fBF3504F3;
	abs.f32 	%f122, %f121;
	add.rn.f32 	%f123, %f122, 0fC0800000;
	mov.f32 	%f124, 0fC0800000;
	add.rn.f32 	%f125, %f122, 0f40800000;
	rcp.approx.ftz.f32 	%f126, %f125;
	mul.rn.f32 	%f127, %f123, %f126;
	add.rn.f32 	%f128, %f127, 0f3F800000;
	mov.f32 	%f129, 0f3F800000;
	fma.rn.f32 	%f130, %f124, %f128, %f122;
	neg.f32 	%f131, %f127;
	fma.rn.f32 	%f132, %f131, %f122, %f130;
	fma.rn.f32 	%f133, %f126, %f132, %f127;
	mov.f32 	%f134, 0f3BE6E05B;
	mov.f32 	%f135, 0f3A69A091;
	fma.rn.f32 	%f136, %f135, %f133, %f134;
	mov.f32 	%f137, 0fBC81FB4B;
	fma.rn.f32 	%f138, %f136, %f133, %f137;
	mov.f32 	%f139, 0f3D15373B;
	fma.rn.f32 	%f140, %f138, %f133, %f139;
	mov.f32 	%f141, 0fBD887C5A;
	fma.rn.f32 	%f142, %f140, %f133, %f141;
	mov.f32 	%f143, 0f3DC021D5;
	fma.rn.f32 	%f144, %f142, %f133, %f143;
	mov.f32 	%f145, 0fBDCED424;
	fma.rn.f32 	%f146, %f144, %f133, %f145;
	mov.f32 	%f147, 0f3D8B74DE;
	fma.rn.f32 	%f148, %f146, %f133, %f147;
	mov.f32 	%f149, 0f3C7BF170;
	fma.rn.f32 	%f150, %f148, %f133, %f149;
	mov.f32 	%f151, 0fBE0EF8D4;
	fma.rn.f32 	%f152, %f150, %f133, %f151;
	mov.f32 	%f153, 0f3F9DD2C9;
	fma.rn.f32 	%f154, %f152, %f133, %f153;
	mov.f32 	%f155, 0f40000000;
	fma.rn.f32 	%f156, %f155, %f122, %f129;
	rcp.approx.ftz.f32 	%f157, %f156;
	mul.rn.f32 	%f158, %f154, %f157;
	mul.rn.f32 	%f159, %f158, 0fC0000000;
	fma.rn.f32 	%f160, %f122, %f159, %f154;
	sub.rn.f32 	%f161, %f160, %f158;
	fma.rn.f32 	%f162, %f161, %f157, %f158;
	mul.rn.f32 	%f163, %f122, %f122;
	neg.f32 	%f164, %f163;
	mov.f32 	%f165, 0f3FB8AA3B;
	mul.rn.f32 	%f166, %f164, %f165;
	cvt.rzi.f32.f32 	%f167, %f166;
	abs.f32 	%f168, %f167;
	setp.gt.f32 	%p62, %f168, 0f42FC0000;
	mov.b32 	%r127, %f167;
	and.b32  	%r128, %r127, -2147483648;
	or.b32  	%r129, %r128, 1123811328;
	mov.b32 	%f169, %r129;
	selp.f32 	%f170, %f169, %f167, %p62;
	mov.f32 	%f171, 0fBF317218;
	fma.rn.f32 	%f172, %f170, %f171, %f164;
	mov.f32 	%f173, 0f3102E308;
	fma.rn.f32 	%f174, %f170, %f173, %f172;
	mul.rn.f32 	%f175, %f174, 0f3FB8AA3B;
	add.rn.f32 	%f176, %f170, 0f4B40007F;
	mov.b32 	%r130, %f176;
	shl.b32 	%r131, %r130, 23;
	mov.b32 	%f177, %r131;
	ex2.approx.ftz.f32 	%f178, %f175;
	mul.rn.f32 	%f179, %f178, %f177;
	neg.f32 	%f180, %f122;
	fma.rn.f32 	%f181, %f180, %f122, %f163;
	fma.rn.f32 	%f182, %f179, %f181, %f179;
	mul.rn.f32 	%f183, %f162, %f182;
	setp.gt.f32 	%p63, %f122, 0f4120E148;
	selp.f32 	%f184, 0f00000000, %f183, %p63;
	setp.lt.f32 	%p64, %f121, 0f00000000;
	sub.rn.f32 	%f185, %f155, %f184;
	selp.f32 	%f186, %f185, %f184, %p64;
	mul.rn.f32 	%f187, %f186, 0f3F000000;
	mul.rn.f32 	%f8, %f8, %f187;
	bra.uni 	$L__BB3_95;
$L__BB3_90:
	mul.rn.f32 	%f98, %f8, 0f3D372713;
	mul.rn.f32 	%f99, %f8, %f98;
	mul.rn.f32 	%f100, %f8, %f99;
	add.rn.f32 	%f101, %f8, %f100;
	mul.rn.f32 	%f102, %f101, 0fBFCC422A;
	mov.f32 	%f103, 0f3F000000;
	mov.f32 	%f104, 0f3BBB989D;
	fma.rn.f32 	%f105, %f102, %f104, %f103;
	mov.f32 	%f106, 0f3FB8AA3B;
	mov.f32 	%f107, 0f437C0000;
	cvt.sat.f32.f32 	%f108, %f105;
	mov.f32 	%f109, 0f4B400001;
	fma.rm.f32 	%f110, %f108, %f107, %f109;
	add.rn.f32 	%f111, %f110, 0fCB40007F;
	neg.f32 	%f112, %f111;
	fma.rn.f32 	%f113, %f102, %f106, %f112;
	mov.f32 	%f114, 0f32A57060;
	fma.rn.f32 	%f115, %f102, %f114, %f113;
	mov.b32 	%r125, %f110;
	shl.b32 	%r126, %r125, 23;
	mov.b32 	%f116, %r126;
	ex2.approx.ftz.f32 	%f117, %f115;
	mul.rn.f32 	%f118, %f117, %f116;
	add.rn.f32 	%f119, %f118, 0f3F800000;
	rcp.rn.f32 	%f120, %f119;
	mul.rn.f32 	%f8, %f8, %f120;
	bra.uni 	$L__BB3_95;
$L__BB3_86:
	neg.f32 	%f54, %f8;
	mov.f32 	%f55, 0f3F000000;
	mov.f32 	%f56, 0f3BBB989D;
	fma.rn.f32 	%f57, %f54, %f56, %f55;
	mov.f32 	%f58, 0f3FB8AA3B;
	mov.f32 	%f59, 0f437C0000;
	cvt.sat.f32.f32 	%f60, %f57;
	mov.f32 	%f61, 0f4B400001;
	fma.rm.f32 	%f62, %f60, %f59, %f61;
	add.rn.f32 	%f63, %f62, 0fCB40007F;
	neg.f32 	%f64, %f63;
	fma.rn.f32 	%f65, %f54, %f58, %f64;
	mov.f32 	%f66, 0f32A57060;
	fma.rn.f32 	%f67, %f54, %f66, %f65;
	mov.b32 	%r121, %f62;
	shl.b32 	%r122, %r121, 23;
	mov.b32 	%f68, %r122;
	ex2.approx.ftz.f32 	%f69, %f67;
	mul.rn.f32 	%f70, %f69, %f68;
	add.rn.f32 	%f71, %f70, 0f3F800000;
	rcp.rn.f32 	%f8, %f71;
	bra.uni 	$L__BB3_95;
$L__BB3_94:
	setp.gt.f32 	%p68, %f8, 0f00000000;
	mul.rn.f32 	%f189, %f8, %f1;
	selp.f32 	%f8, %f8, %f189, %p68;
	bra.uni 	$L__BB3_95;
$L__BB3_93:
	setp.lt.f32 	%p67, %f8, 0f00000000;
	selp.f32 	%f8, 0f00000000, %f8, %p67;
	bra.uni 	$L__BB3_95;
$L__BB3_88:
	add.rn.f32 	%f75, %f8, 0f40400000;
	setp.lt.f32 	%p60, %f75, 0f00000000;
	setp.gt.f32 	%p61, %f75, 0f40C00000;
	selp.f32 	%f76, 0f40C00000, %f75, %p61;
	div.rn.f32 	%f77, %f76, 0f40C00000;
	selp.f32 	%f78, 0f00000000, %f77, %p60;
	mul.rn.f32 	%f8, %f8, %f78;
	bra.uni 	$L__BB3_95;
$L__BB3_158:
	setp.eq.s32 	%p111, %r54, 2146435072;
	setp.eq.s32 	%p112, %r55, 0;
	and.pred  	%p113, %p111, %p112;
	setp.lt.s32 	%p114, %r53, 0;
	selp.f64 	%fd232, 0d4000000000000000, 0d0000000000000000, %p114;
	add.rn.f64 	%fd233, %fd30, %fd30;
	selp.f64 	%fd359, %fd232, %fd233, %p113;
$L__BB3_160:
	mul.rn.f64 	%fd349, %fd359, 0d3FE0000000000000;
	mul.rn.f64 	%fd8, %fd8, %fd349;
	bra.uni 	$L__BB3_164;
$L__BB3_141:
	add.rn.f64 	%fd43, %fd9, %fd9;
	mov.f64 	%fd44, 0d4000000000000000;
	cvt.rn.f32.f64 	%f192, %fd43;
	mul.rn.f32 	%f193, %f192, 0f3FB8AA3B;
	cvt.rni.f32.f32 	%f194, %f193;
	cvt.f64.f32 	%fd45, %f194;
	neg.f64 	%fd46, %fd45;
	mov.f64 	%fd47, 0d3FE62E42FEFA39EF;
	fma.rn.f64 	%fd48, %fd46, %fd47, %fd43;
	mov.f64 	%fd49, 0d3E928A27F89B6999;
	mov.f64 	%fd50, 0d3E5AE904A4741B81;
	fma.rn.f64 	%fd51, %fd50, %fd48, %fd49;
	mov.f64 	%fd52, 0d3EC71DE715FF7E07;
	fma.rn.f64 	%fd53, %fd51, %fd48, %fd52;
	mov.f64 	%fd54, 0d3EFA019A6B0AC45A;
	fma.rn.f64 	%fd55, %fd53, %fd48, %fd54;
	mov.f64 	%fd56, 0d3F2A01A017EED94F;
	fma.rn.f64 	%fd57, %fd55, %fd48, %fd56;
	mov.f64 	%fd58, 0d3F56C16C17F2A71B;
	fma.rn.f64 	%fd59, %fd57, %fd48, %fd58;
	mov.f64 	%fd60, 0d3F811111111173C4;
	fma.rn.f64 	%fd61, %fd59, %fd48, %fd60;
	mov.f64 	%fd62, 0d3FA555555555211A;
	fma.rn.f64 	%fd63, %fd61, %fd48, %fd62;
	mov.f64 	%fd64, 0d3FC5555555555540;
	fma.rn.f64 	%fd65, %fd63, %fd48, %fd64;
	mov.f64 	%fd66, 0d3FE0000000000005;
	fma.rn.f64 	%fd67, %fd65, %fd48, %fd66;
	mul.rn.f64 	%fd68, %fd48, %fd67;
	fma.rn.f64 	%fd69, %fd68, %fd48, %fd48;
	ex2.approx.ftz.f32 	%f195, %f194;
	cvt.f64.f32 	%fd70, %f195;
	mov.f64 	%fd71, 0d3FF0000000000000;
	sub.rn.f64 	%fd72, %fd71, %fd70;
	neg.f64 	%fd73, %fd69;
	fma.rn.f64 	%fd74, %fd73, %fd70, %fd72;
	sub.rn.f64 	%fd75, %fd44, %fd74;
	rcp.approx.ftz.f64 	%fd76, %fd75;
	neg.f64 	%fd77, %fd75;
	fma.rn.f64 	%fd78, %fd77, %fd76, %fd71;
	fma.rn.f64 	%fd79, %fd78, %fd78, %fd78;
	fma.rn.f64 	%fd80, %fd79, %fd76, %fd76;
	neg.f64 	%fd81, %fd80;
	fma.rn.f64 	%fd82, %fd44, %fd81, %fd71;
	setp.gt.u32 	%p96, %r43, 1077088193;
	selp.f64 	%fd83, 0d3FF0000000000000, %fd82, %p96;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r156, %temp}, %fd83;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r157}, %fd83;
	}
	and.b32  	%r158, %r42, -2147483648;
	or.b32  	%r159, %r157, %r158;
	mov.b64 	%fd8, {%r156, %r159};
$L__BB3_164:
	mov.b64 	%rd71, %fd8;
	bra.uni 	$L__BB3_165;
$L__BB3_84:
	mul.rn.f32 	%f36, %f9, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f37, %f36;
	add.rn.f32 	%f38, %f37, 0f3F800000;
	mov.f32 	%f39, 0f3F800000;
	rcp.approx.ftz.f32 	%f40, %f38;
	mov.f32 	%f41, 0fC0000000;
	fma.rn.f32 	%f42, %f40, %f41, %f39;
	setp.ge.f32 	%p57, %f9, 0f41102CB4;
	selp.f32 	%f43, 0f3F800000, %f42, %p57;
	mov.b32 	%r117, %f43;
	mov.b32 	%r118, %f8;
	and.b32  	%r119, %r118, -2147483648;
	or.b32  	%r120, %r119, %r117;
	mov.b32 	%f8, %r120;
$L__BB3_95:
	mov.b32 	%r220, %f8;
	@%p11 bra 	$L__BB3_105;
	shr.u32 	%r33, %r220, 16;
	and.b32  	%r34, %r33, 32768;
	and.b32  	%r35, %r220, 2147483647;
	setp.gt.u32 	%p70, %r35, 2139095040;
	@%p70 bra 	$L__BB3_104;
	bra.uni 	$L__BB3_97;
$L__BB3_104:
	or.b32  	%r220, %r34, %r3;
	bra.uni 	$L__BB3_105;
$L__BB3_97:
	setp.eq.s32 	%p71, %r59, 2;
	@%p71 bra 	$L__BB3_103;
	bra.uni 	$L__BB3_98;
$L__BB3_103:
	and.b32  	%r139, %r33, 1;
	add.s32 	%r140, %r35, %r139;
	add.s32 	%r141, %r140, 32767;
	shr.u32 	%r142, %r141, 16;
	or.b32  	%r220, %r142, %r34;
	bra.uni 	$L__BB3_105;
$L__BB3_98:
	setp.gt.u32 	%p72, %r35, 1199566847;
	@%p72 bra 	$L__BB3_102;
	bra.uni 	$L__BB3_99;
$L__BB3_102:
	or.b32  	%r220, %r34, 31744;
	bra.uni 	$L__BB3_105;
$L__BB3_99:
	setp.lt.u32 	%p73, %r35, 947912704;
	@%p73 bra 	$L__BB3_101;
	bra.uni 	$L__BB3_100;
$L__BB3_101:
	mov.b32 	%f190, %r35;
	add.rn.f32 	%f191, %f190, 0f3F000000;
	mov.b32 	%r137, %f191;
	add.s32 	%r138, %r137, -1056964608;
	or.b32  	%r220, %r138, %r34;
	bra.uni 	$L__BB3_105;
$L__BB3_100:
	shr.u32 	%r132, %r220, 13;
	and.b32  	%r133, %r132, 1;
	add.s32 	%r134, %r35, %r133;
	add.s32 	%r135, %r134, -939520001;
	shr.u32 	%r136, %r135, 13;
	or.b32  	%r220, %r136, %r34;
$L__BB3_105:
	cvt.u64.u32 	%rd71, %r220;
$L__BB3_165:
	setp.eq.s64 	%p121, %rd123, 8;
	@%p121 bra 	$L__BB3_171;
	bra.uni 	$L__BB3_166;
$L__BB3_171:
	st.u64 	[%rd21], %rd71;
	bra.uni 	$L__BB3_172;
$L__BB3_166:
	cvt.u16.u64 	%rs5, %rd123;
	setp.eq.s16 	%p122, %rs5, 1;
	@%p122 bra 	$L__BB3_169;
	setp.ne.s16 	%p123, %rs5, 4;
	@%p123 bra 	$L__BB3_170;
	st.u32 	[%rd21], %rd71;
	bra.uni 	$L__BB3_172;
$L__BB3_169:
	st.u8 	[%rd21], %rd71;
	bra.uni 	$L__BB3_172;
$L__BB3_170:
	st.u16 	[%rd21], %rd71;
$L__BB3_172:
	ld.param.u64 	%rd118, [kp_finish_param_0+40];
	add.s64 	%rd122, %rd122, %rd12;
	add.s64 	%rd121, %rd121, %rd14;
	setp.lt.s64 	%p124, %rd122, %rd118;
	@%p124 bra 	$L__BB3_2;
$L__BB3_173:
	ret;
}
.visible .entry kp_copy(
	.param .align 8 .b8 kp_copy_param_0[264]
)
{
	.reg .pred 	%p<202>;
	.reg .f32 	%f<24>;
	.reg .b32 	%r<292>;
	.reg .f64 	%fd<14>;
	.reg .b64 	%rd<480>;
	mov.b64 	%rd149, kp_copy_param_0;
	mov.u64 	%rd3, %rd149;
	mov.u32 	%r92, %ctaid.x;
	mov.u32 	%r93, %ntid.x;
	cvt.u64.u32 	%rd1, %r93;
	mul.wide.u32 	%rd150, %r92, %r93;
	mov.u32 	%r94, %tid.x;
	cvt.u64.u32 	%rd151, %r94;
	add.s64 	%rd421, %rd150, %rd151;
	ld.param.u64 	%rd152, [kp_copy_param_0+32];
	setp.ge.s64 	%p1, %rd421, %rd152;
	@%p1 bra 	$L__BB4_271;
	mov.u32 	%r95, %nctaid.x;
	cvt.u64.u32 	%rd153, %r95;
	mul.lo.s64 	%rd4, %rd153, %rd1;
	add.s64 	%rd5, %rd3, 16;
$L__BB4_2:
	add.s64 	%rd390, %rd3, 24;
	ld.param.u64 	%rd429, [%rd3];
	ld.param.u64 	%rd430, [%rd3+8];
	ld.param.u64 	%rd10, [%rd3+232];
	ld.param.u32 	%r2, [%rd390+4];
	setp.lt.s32 	%p2, %r2, 1;
	mov.u64 	%rd431, 1;
	mov.u64 	%rd422, %rd421;
	@%p2 bra 	$L__BB4_8;
	mov.u64 	%rd422, 0;
	setp.eq.s32 	%p3, %r2, 1;
	@%p3 bra 	$L__BB4_7;
	ld.param.u64 	%rd396, [%rd3+40];
	or.b64  	%rd156, %rd421, %rd396;
	and.b64  	%rd157, %rd156, -4294967296;
	setp.eq.s64 	%p4, %rd157, 0;
	@%p4 bra 	$L__BB4_6;
	ld.param.u64 	%rd397, [%rd3+40];
	div.s64 	%rd422, %rd421, %rd397;
	bra.uni 	$L__BB4_7;
$L__BB4_6:
	ld.param.u64 	%rd398, [%rd3+40];
	cvt.u32.u64 	%r96, %rd398;
	cvt.u32.u64 	%r97, %rd421;
	div.u32 	%r98, %r97, %r96;
	cvt.u64.u32 	%rd422, %r98;
$L__BB4_7:
	ld.param.u64 	%rd399, [%rd3+40];
	ld.param.u32 	%r244, [%rd3+256];
	ld.param.u64 	%rd395, [%rd3+8];
	ld.param.u64 	%rd394, [%rd3];
	mul.lo.s64 	%rd158, %rd422, %rd399;
	sub.s64 	%rd159, %rd421, %rd158;
	ld.param.u64 	%rd160, [%rd3+48];
	mul.lo.s64 	%rd161, %rd159, %rd160;
	add.s64 	%rd429, %rd161, %rd394;
	ld.param.u64 	%rd162, [%rd3+56];
	mul.lo.s64 	%rd163, %rd159, %rd162;
	add.s64 	%rd430, %rd163, %rd395;
	shl.b64 	%rd164, %rd159, 3;
	sub.s64 	%rd165, %rd10, %rd164;
	setp.eq.s32 	%p5, %r244, 0;
	selp.b64 	%rd431, %rd165, 1, %p5;
$L__BB4_8:
	setp.lt.s32 	%p6, %r2, 2;
	@%p6 bra 	$L__BB4_14;
	ld.param.u64 	%rd22, [%rd3+64];
	mov.u64 	%rd427, 0;
	setp.eq.s32 	%p7, %r2, 2;
	@%p7 bra 	$L__BB4_13;
	or.b64  	%rd167, %rd422, %rd22;
	and.b64  	%rd168, %rd167, -4294967296;
	setp.eq.s64 	%p8, %rd168, 0;
	@%p8 bra 	$L__BB4_12;
	ld.param.u64 	%rd400, [%rd3+64];
	div.s64 	%rd427, %rd422, %rd400;
	bra.uni 	$L__BB4_13;
$L__BB4_12:
	ld.param.u64 	%rd402, [%rd3+64];
	cvt.u32.u64 	%r99, %rd402;
	cvt.u32.u64 	%r100, %rd422;
	div.u32 	%r101, %r100, %r99;
	cvt.u64.u32 	%rd427, %r101;
$L__BB4_13:
	ld.param.u64 	%rd401, [%rd3+64];
	ld.param.u32 	%r243, [%rd3+256];
	mul.lo.s64 	%rd169, %rd427, %rd401;
	sub.s64 	%rd170, %rd422, %rd169;
	ld.param.u64 	%rd171, [%rd3+72];
	mul.lo.s64 	%rd172, %rd170, %rd171;
	add.s64 	%rd429, %rd172, %rd429;
	ld.param.u64 	%rd173, [%rd3+80];
	mul.lo.s64 	%rd174, %rd170, %rd173;
	add.s64 	%rd430, %rd174, %rd430;
	shl.b64 	%rd175, %rd170, 3;
	sub.s64 	%rd176, %rd10, %rd175;
	setp.eq.s32 	%p9, %r243, 1;
	selp.b64 	%rd431, %rd176, %rd431, %p9;
	mov.u64 	%rd422, %rd427;
$L__BB4_14:
	setp.lt.s32 	%p10, %r2, 3;
	@%p10 bra 	$L__BB4_20;
	ld.param.u64 	%rd33, [%rd3+88];
	mov.u64 	%rd432, 0;
	setp.eq.s32 	%p11, %r2, 3;
	@%p11 bra 	$L__BB4_19;
	or.b64  	%rd178, %rd422, %rd33;
	and.b64  	%rd179, %rd178, -4294967296;
	setp.eq.s64 	%p12, %rd179, 0;
	@%p12 bra 	$L__BB4_18;
	ld.param.u64 	%rd403, [%rd3+88];
	div.s64 	%rd432, %rd422, %rd403;
	bra.uni 	$L__BB4_19;
$L__BB4_18:
	ld.param.u64 	%rd405, [%rd3+88];
	cvt.u32.u64 	%r102, %rd405;
	cvt.u32.u64 	%r103, %rd422;
	div.u32 	%r104, %r103, %r102;
	cvt.u64.u32 	%rd432, %r104;
$L__BB4_19:
	ld.param.u64 	%rd404, [%rd3+88];
	ld.param.u32 	%r242, [%rd3+256];
	mul.lo.s64 	%rd180, %rd432, %rd404;
	sub.s64 	%rd181, %rd422, %rd180;
	ld.param.u64 	%rd182, [%rd3+96];
	mul.lo.s64 	%rd183, %rd181, %rd182;
	add.s64 	%rd429, %rd183, %rd429;
	ld.param.u64 	%rd184, [%rd3+104];
	mul.lo.s64 	%rd185, %rd181, %rd184;
	add.s64 	%rd430, %rd185, %rd430;
	shl.b64 	%rd186, %rd181, 3;
	sub.s64 	%rd187, %rd10, %rd186;
	setp.eq.s32 	%p13, %r242, 2;
	selp.b64 	%rd431, %rd187, %rd431, %p13;
	mov.u64 	%rd422, %rd432;
$L__BB4_20:
	setp.lt.s32 	%p14, %r2, 4;
	@%p14 bra 	$L__BB4_26;
	ld.param.u64 	%rd44, [%rd3+112];
	mov.u64 	%rd437, 0;
	setp.eq.s32 	%p15, %r2, 4;
	@%p15 bra 	$L__BB4_25;
	or.b64  	%rd189, %rd422, %rd44;
	and.b64  	%rd190, %rd189, -4294967296;
	setp.eq.s64 	%p16, %rd190, 0;
	@%p16 bra 	$L__BB4_24;
	ld.param.u64 	%rd406, [%rd3+112];
	div.s64 	%rd437, %rd422, %rd406;
	bra.uni 	$L__BB4_25;
$L__BB4_24:
	ld.param.u64 	%rd408, [%rd3+112];
	cvt.u32.u64 	%r105, %rd408;
	cvt.u32.u64 	%r106, %rd422;
	div.u32 	%r107, %r106, %r105;
	cvt.u64.u32 	%rd437, %r107;
$L__BB4_25:
	ld.param.u64 	%rd407, [%rd3+112];
	ld.param.u32 	%r241, [%rd3+256];
	mul.lo.s64 	%rd191, %rd437, %rd407;
	sub.s64 	%rd192, %rd422, %rd191;
	ld.param.u64 	%rd193, [%rd3+120];
	mul.lo.s64 	%rd194, %rd192, %rd193;
	add.s64 	%rd429, %rd194, %rd429;
	ld.param.u64 	%rd195, [%rd3+128];
	mul.lo.s64 	%rd196, %rd192, %rd195;
	add.s64 	%rd430, %rd196, %rd430;
	shl.b64 	%rd197, %rd192, 3;
	sub.s64 	%rd198, %rd10, %rd197;
	setp.eq.s32 	%p17, %r241, 3;
	selp.b64 	%rd431, %rd198, %rd431, %p17;
	mov.u64 	%rd422, %rd437;
$L__BB4_26:
	setp.lt.s32 	%p18, %r2, 5;
	@%p18 bra 	$L__BB4_32;
	ld.param.u64 	%rd55, [%rd3+136];
	mov.u64 	%rd442, 0;
	setp.eq.s32 	%p19, %r2, 5;
	@%p19 bra 	$L__BB4_31;
	or.b64  	%rd200, %rd422, %rd55;
	and.b64  	%rd201, %rd200, -4294967296;
	setp.eq.s64 	%p20, %rd201, 0;
	@%p20 bra 	$L__BB4_30;
	ld.param.u64 	%rd409, [%rd3+136];
	div.s64 	%rd442, %rd422, %rd409;
	bra.uni 	$L__BB4_31;
$L__BB4_30:
	ld.param.u64 	%rd411, [%rd3+136];
	cvt.u32.u64 	%r108, %rd411;
	cvt.u32.u64 	%r109, %rd422;
	div.u32 	%r110, %r109, %r108;
	cvt.u64.u32 	%rd442, %r110;
$L__BB4_31:
	ld.param.u64 	%rd410, [%rd3+136];
	ld.param.u32 	%r240, [%rd3+256];
	mul.lo.s64 	%rd202, %rd442, %rd410;
	sub.s64 	%rd203, %rd422, %rd202;
	ld.param.u64 	%rd204, [%rd3+144];
	mul.lo.s64 	%rd205, %rd203, %rd204;
	add.s64 	%rd429, %rd205, %rd429;
	ld.param.u64 	%rd206, [%rd3+152];
	mul.lo.s64 	%rd207, %rd203, %rd206;
	add.s64 	%rd430, %rd207, %rd430;
	shl.b64 	%rd208, %rd203, 3;
	sub.s64 	%rd209, %rd10, %rd208;
	setp.eq.s32 	%p21, %r240, 4;
	selp.b64 	%rd431, %rd209, %rd431, %p21;
	mov.u64 	%rd422, %rd442;
$L__BB4_32:
	setp.lt.s32 	%p22, %r2, 6;
	@%p22 bra 	$L__BB4_38;
	ld.param.u64 	%rd66, [%rd3+160];
	mov.u64 	%rd447, 0;
	setp.eq.s32 	%p23, %r2, 6;
	@%p23 bra 	$L__BB4_37;
	or.b64  	%rd211, %rd422, %rd66;
	and.b64  	%rd212, %rd211, -4294967296;
	setp.eq.s64 	%p24, %rd212, 0;
	@%p24 bra 	$L__BB4_36;
	ld.param.u64 	%rd412, [%rd3+160];
	div.s64 	%rd447, %rd422, %rd412;
	bra.uni 	$L__BB4_37;
$L__BB4_36:
	ld.param.u64 	%rd414, [%rd3+160];
	cvt.u32.u64 	%r111, %rd414;
	cvt.u32.u64 	%r112, %rd422;
	div.u32 	%r113, %r112, %r111;
	cvt.u64.u32 	%rd447, %r113;
$L__BB4_37:
	ld.param.u64 	%rd413, [%rd3+160];
	ld.param.u32 	%r239, [%rd3+256];
	mul.lo.s64 	%rd213, %rd447, %rd413;
	sub.s64 	%rd214, %rd422, %rd213;
	ld.param.u64 	%rd215, [%rd3+168];
	mul.lo.s64 	%rd216, %rd214, %rd215;
	add.s64 	%rd429, %rd216, %rd429;
	ld.param.u64 	%rd217, [%rd3+176];
	mul.lo.s64 	%rd218, %rd214, %rd217;
	add.s64 	%rd430, %rd218, %rd430;
	shl.b64 	%rd219, %rd214, 3;
	sub.s64 	%rd220, %rd10, %rd219;
	setp.eq.s32 	%p25, %r239, 5;
	selp.b64 	%rd431, %rd220, %rd431, %p25;
	mov.u64 	%rd422, %rd447;
$L__BB4_38:
	setp.lt.s32 	%p26, %r2, 7;
	@%p26 bra 	$L__BB4_44;
	ld.param.u64 	%rd77, [%rd3+184];
	mov.u64 	%rd452, 0;
	setp.eq.s32 	%p27, %r2, 7;
	@%p27 bra 	$L__BB4_43;
	or.b64  	%rd222, %rd422, %rd77;
	and.b64  	%rd223, %rd222, -4294967296;
	setp.eq.s64 	%p28, %rd223, 0;
	@%p28 bra 	$L__BB4_42;
	ld.param.u64 	%rd415, [%rd3+184];
	div.s64 	%rd452, %rd422, %rd415;
	bra.uni 	$L__BB4_43;
$L__BB4_42:
	ld.param.u64 	%rd417, [%rd3+184];
	cvt.u32.u64 	%r114, %rd417;
	cvt.u32.u64 	%r115, %rd422;
	div.u32 	%r116, %r115, %r114;
	cvt.u64.u32 	%rd452, %r116;
$L__BB4_43:
	ld.param.u64 	%rd416, [%rd3+184];
	ld.param.u32 	%r238, [%rd3+256];
	mul.lo.s64 	%rd224, %rd452, %rd416;
	sub.s64 	%rd225, %rd422, %rd224;
	ld.param.u64 	%rd226, [%rd3+192];
	mul.lo.s64 	%rd227, %rd225, %rd226;
	add.s64 	%rd429, %rd227, %rd429;
	ld.param.u64 	%rd228, [%rd3+200];
	mul.lo.s64 	%rd229, %rd225, %rd228;
	add.s64 	%rd430, %rd229, %rd430;
	shl.b64 	%rd230, %rd225, 3;
	sub.s64 	%rd231, %rd10, %rd230;
	setp.eq.s32 	%p29, %r238, 6;
	selp.b64 	%rd431, %rd231, %rd431, %p29;
	mov.u64 	%rd422, %rd452;
$L__BB4_44:
	setp.lt.s32 	%p30, %r2, 8;
	@%p30 bra 	$L__BB4_50;
	ld.param.u64 	%rd88, [%rd3+208];
	mov.u64 	%rd457, 0;
	setp.eq.s32 	%p31, %r2, 8;
	@%p31 bra 	$L__BB4_49;
	or.b64  	%rd233, %rd422, %rd88;
	and.b64  	%rd234, %rd233, -4294967296;
	setp.eq.s64 	%p32, %rd234, 0;
	@%p32 bra 	$L__BB4_48;
	ld.param.u64 	%rd418, [%rd3+208];
	div.s64 	%rd457, %rd422, %rd418;
	bra.uni 	$L__BB4_49;
$L__BB4_48:
	ld.param.u64 	%rd420, [%rd3+208];
	cvt.u32.u64 	%r117, %rd420;
	cvt.u32.u64 	%r118, %rd422;
	div.u32 	%r119, %r118, %r117;
	cvt.u64.u32 	%rd457, %r119;
$L__BB4_49:
	ld.param.u64 	%rd419, [%rd3+208];
	ld.param.u32 	%r237, [%rd3+256];
	mul.lo.s64 	%rd235, %rd457, %rd419;
	sub.s64 	%rd236, %rd422, %rd235;
	ld.param.u64 	%rd237, [%rd3+216];
	mul.lo.s64 	%rd238, %rd236, %rd237;
	add.s64 	%rd429, %rd238, %rd429;
	ld.param.u64 	%rd239, [%rd3+224];
	mul.lo.s64 	%rd240, %rd236, %rd239;
	add.s64 	%rd430, %rd240, %rd430;
	shl.b64 	%rd241, %rd236, 3;
	sub.s64 	%rd242, %rd10, %rd241;
	setp.eq.s32 	%p33, %r237, 7;
	selp.b64 	%rd431, %rd242, %rd431, %p33;
$L__BB4_50:
	min.s64 	%rd98, %rd431, 8;
	ld.param.u32 	%r120, [%rd3+24];
	setp.ne.s32 	%p34, %r120, 0;
	ld.param.v2.u32 	{%r121, %r122}, [%rd3+16];
	setp.ne.s32 	%p35, %r121, %r122;
	or.pred  	%p36, %p34, %p35;
	@%p36 bra 	$L__BB4_159;
	bra.uni 	$L__BB4_51;
$L__BB4_159:
	setp.lt.s64 	%p95, %rd431, 1;
	@%p95 bra 	$L__BB4_270;
	mov.u64 	%rd471, 0;
$L__BB4_161:
	ld.param.u32 	%r37, [%rd3+16];
	mov.u64 	%rd474, 8;
	setp.eq.s32 	%p96, %r37, 3;
	@%p96 bra 	$L__BB4_166;
	ld.param.u32 	%r251, [%rd3+16];
	setp.eq.s32 	%p97, %r251, 5;
	@%p97 bra 	$L__BB4_166;
	ld.param.u32 	%r252, [%rd3+16];
	setp.ne.s32 	%p98, %r252, 6;
	@%p98 bra 	$L__BB4_165;
	mov.u64 	%rd474, 1;
	bra.uni 	$L__BB4_166;
$L__BB4_165:
	ld.param.u32 	%r253, [%rd3+16];
	or.b32  	%r143, %r253, 4;
	setp.eq.s32 	%p99, %r143, 4;
	selp.b64 	%rd474, 4, 2, %p99;
$L__BB4_166:
	setp.eq.s64 	%p100, %rd474, 8;
	@%p100 bra 	$L__BB4_172;
	bra.uni 	$L__BB4_167;
$L__BB4_172:
	ld.u64 	%rd127, [%rd429];
	bra.uni 	$L__BB4_173;
$L__BB4_167:
	setp.eq.s64 	%p101, %rd474, 1;
	@%p101 bra 	$L__BB4_171;
	bra.uni 	$L__BB4_168;
$L__BB4_171:
	ld.u8 	%rd127, [%rd429];
	bra.uni 	$L__BB4_173;
$L__BB4_168:
	setp.eq.s64 	%p102, %rd474, 4;
	@%p102 bra 	$L__BB4_170;
	bra.uni 	$L__BB4_169;
$L__BB4_170:
	ld.u32 	%r39, [%rd429];
	cvt.u64.u32 	%rd127, %r39;
	bra.uni 	$L__BB4_173;
$L__BB4_169:
	ld.u16 	%r38, [%rd429];
	cvt.u64.u32 	%rd127, %r38;
$L__BB4_173:
	ld.param.u32 	%r41, [%rd5+4];
	ld.param.u32 	%r144, [%rd3+24];
	setp.eq.s32 	%p103, %r144, 0;
	@%p103 bra 	$L__BB4_207;
	mov.u64 	%rd476, 8;
	setp.eq.s32 	%p104, %r41, 3;
	@%p104 bra 	$L__BB4_179;
	setp.eq.s32 	%p105, %r41, 5;
	@%p105 bra 	$L__BB4_179;
	setp.ne.s32 	%p106, %r41, 6;
	@%p106 bra 	$L__BB4_178;
	mov.u64 	%rd476, 1;
	bra.uni 	$L__BB4_179;
$L__BB4_207:
	ld.param.v2.u32 	{%r178, %r179}, [%rd3+16];
	setp.lt.s32 	%p126, %r178, 3;
	setp.lt.s32 	%p127, %r179, 3;
	and.pred  	%p128, %p126, %p127;
	@%p128 bra 	$L__BB4_242;
	bra.uni 	$L__BB4_208;
$L__BB4_242:
	cvt.u32.u64 	%r291, %rd127;
	setp.eq.s32 	%p155, %r178, 0;
	@%p155 bra 	$L__BB4_246;
	setp.eq.s32 	%p156, %r178, 2;
	@%p156 bra 	$L__BB4_245;
	bra.uni 	$L__BB4_244;
$L__BB4_245:
	shl.b32 	%r291, %r291, 16;
	bra.uni 	$L__BB4_246;
$L__BB4_208:
	setp.eq.s32 	%p129, %r178, 6;
	@%p129 bra 	$L__BB4_220;
	bra.uni 	$L__BB4_209;
$L__BB4_220:
	setp.ne.s64 	%p137, %rd127, 0;
	selp.f64 	%fd13, 0d3FF0000000000000, 0d0000000000000000, %p137;
	bra.uni 	$L__BB4_221;
$L__BB4_178:
	or.b32  	%r145, %r41, 4;
	setp.eq.s32 	%p107, %r145, 4;
	selp.b64 	%rd476, 4, 2, %p107;
$L__BB4_179:
	setp.eq.s64 	%p108, %rd476, 8;
	@%p108 bra 	$L__BB4_185;
	bra.uni 	$L__BB4_180;
$L__BB4_185:
	ld.u64 	%rd477, [%rd430];
	bra.uni 	$L__BB4_186;
$L__BB4_180:
	setp.eq.s64 	%p109, %rd476, 1;
	@%p109 bra 	$L__BB4_184;
	bra.uni 	$L__BB4_181;
$L__BB4_184:
	ld.u8 	%rd477, [%rd430];
	bra.uni 	$L__BB4_186;
$L__BB4_181:
	setp.eq.s64 	%p110, %rd476, 4;
	@%p110 bra 	$L__BB4_183;
	bra.uni 	$L__BB4_182;
$L__BB4_183:
	ld.u32 	%r43, [%rd430];
	cvt.u64.u32 	%rd477, %r43;
	bra.uni 	$L__BB4_186;
$L__BB4_209:
	setp.eq.s32 	%p130, %r178, 4;
	@%p130 bra 	$L__BB4_219;
	bra.uni 	$L__BB4_210;
$L__BB4_219:
	cvt.u32.u64 	%r190, %rd127;
	cvt.rn.f64.s32 	%fd13, %r190;
	bra.uni 	$L__BB4_221;
$L__BB4_182:
	ld.u16 	%r42, [%rd430];
	cvt.u64.u32 	%rd477, %r42;
$L__BB4_186:
	setp.eq.s32 	%p199, %r41, 3;
	@%p199 bra 	$L__BB4_206;
	bra.uni 	$L__BB4_187;
$L__BB4_206:
	mov.b64 	%fd8, %rd127;
	mov.b64 	%fd9, %rd477;
	add.rn.f64 	%fd10, %fd8, %fd9;
	mov.b64 	%rd478, %fd10;
	bra.uni 	$L__BB4_257;
$L__BB4_187:
	cvt.u32.u64 	%r285, %rd127;
	setp.eq.s32 	%p112, %r41, 0;
	@%p112 bra 	$L__BB4_191;
	setp.eq.s32 	%p113, %r41, 2;
	@%p113 bra 	$L__BB4_190;
	bra.uni 	$L__BB4_189;
$L__BB4_190:
	shl.b32 	%r285, %r285, 16;
	bra.uni 	$L__BB4_191;
$L__BB4_189:
	and.b32  	%r146, %r285, 32767;
	shl.b32 	%r147, %r285, 13;
	and.b32  	%r148, %r147, 268427264;
	add.s32 	%r149, %r148, 939524096;
	setp.gt.u32 	%p114, %r146, 31743;
	or.b32  	%r150, %r148, 2139095040;
	selp.b32 	%r151, %r150, %r149, %p114;
	setp.lt.u32 	%p115, %r146, 1024;
	cvt.rn.f32.u32 	%f4, %r146;
	mul.rn.f32 	%f5, %f4, 0f33800000;
	mov.b32 	%r152, %f5;
	selp.b32 	%r153, %r152, %r151, %p115;
	shl.b32 	%r154, %r285, 16;
	and.b32  	%r155, %r154, -2147483648;
	or.b32  	%r285, %r153, %r155;
$L__BB4_191:
	setp.eq.s32 	%p200, %r41, 0;
	cvt.u32.u64 	%r286, %rd477;
	@%p200 bra 	$L__BB4_195;
	setp.eq.s32 	%p117, %r41, 2;
	@%p117 bra 	$L__BB4_194;
	bra.uni 	$L__BB4_193;
$L__BB4_194:
	shl.b32 	%r286, %r286, 16;
	bra.uni 	$L__BB4_195;
$L__BB4_193:
	and.b32  	%r156, %r286, 32767;
	shl.b32 	%r157, %r286, 13;
	and.b32  	%r158, %r157, 268427264;
	add.s32 	%r159, %r158, 939524096;
	setp.gt.u32 	%p118, %r156, 31743;
	or.b32  	%r160, %r158, 2139095040;
	selp.b32 	%r161, %r160, %r159, %p118;
	setp.lt.u32 	%p119, %r156, 1024;
	cvt.rn.f32.u32 	%f6, %r156;
	mul.rn.f32 	%f7, %f6, 0f33800000;
	mov.b32 	%r162, %f7;
	selp.b32 	%r163, %r162, %r161, %p119;
	shl.b32 	%r164, %r286, 16;
	and.b32  	%r165, %r164, -2147483648;
	or.b32  	%r286, %r163, %r165;
$L__BB4_195:
	setp.eq.s32 	%p201, %r41, 0;
	mov.b32 	%f8, %r286;
	mov.b32 	%f9, %r285;
	add.rn.f32 	%f10, %f9, %f8;
	mov.b32 	%r287, %f10;
	@%p201 bra 	$L__BB4_205;
	shr.u32 	%r54, %r287, 16;
	and.b32  	%r55, %r54, 32768;
	and.b32  	%r56, %r287, 2147483647;
	setp.gt.u32 	%p121, %r56, 2139095040;
	@%p121 bra 	$L__BB4_204;
	bra.uni 	$L__BB4_197;
$L__BB4_204:
	setp.eq.s32 	%p125, %r41, 1;
	selp.b32 	%r177, 32256, 32704, %p125;
	or.b32  	%r287, %r55, %r177;
	bra.uni 	$L__BB4_205;
$L__BB4_197:
	setp.eq.s32 	%p122, %r41, 2;
	@%p122 bra 	$L__BB4_203;
	bra.uni 	$L__BB4_198;
$L__BB4_203:
	shr.u32 	%r259, %r287, 16;
	and.b32  	%r258, %r287, 2147483647;
	and.b32  	%r173, %r259, 1;
	add.s32 	%r174, %r258, %r173;
	add.s32 	%r175, %r174, 32767;
	shr.u32 	%r176, %r175, 16;
	or.b32  	%r287, %r176, %r55;
	bra.uni 	$L__BB4_205;
$L__BB4_244:
	and.b32  	%r210, %r291, 32767;
	shl.b32 	%r211, %r291, 13;
	and.b32  	%r212, %r211, 268427264;
	add.s32 	%r213, %r212, 939524096;
	setp.gt.u32 	%p157, %r210, 31743;
	or.b32  	%r214, %r212, 2139095040;
	selp.b32 	%r215, %r214, %r213, %p157;
	setp.lt.u32 	%p158, %r210, 1024;
	cvt.rn.f32.u32 	%f18, %r210;
	mul.rn.f32 	%f19, %f18, 0f33800000;
	mov.b32 	%r216, %f19;
	selp.b32 	%r217, %r216, %r215, %p158;
	shl.b32 	%r218, %r291, 16;
	and.b32  	%r219, %r218, -2147483648;
	or.b32  	%r291, %r217, %r219;
$L__BB4_246:
	setp.eq.s32 	%p159, %r179, 0;
	@%p159 bra 	$L__BB4_256;
	shr.u32 	%r83, %r291, 16;
	and.b32  	%r84, %r83, 32768;
	and.b32  	%r85, %r291, 2147483647;
	setp.gt.u32 	%p160, %r85, 2139095040;
	@%p160 bra 	$L__BB4_255;
	bra.uni 	$L__BB4_248;
$L__BB4_255:
	setp.eq.s32 	%p164, %r179, 1;
	selp.b32 	%r231, 32256, 32704, %p164;
	or.b32  	%r291, %r84, %r231;
	bra.uni 	$L__BB4_256;
$L__BB4_248:
	setp.eq.s32 	%p161, %r179, 2;
	@%p161 bra 	$L__BB4_254;
	bra.uni 	$L__BB4_249;
$L__BB4_254:
	shr.u32 	%r268, %r291, 16;
	and.b32  	%r267, %r291, 2147483647;
	and.b32  	%r227, %r268, 1;
	add.s32 	%r228, %r267, %r227;
	add.s32 	%r229, %r228, 32767;
	shr.u32 	%r230, %r229, 16;
	or.b32  	%r291, %r230, %r84;
	bra.uni 	$L__BB4_256;
$L__BB4_198:
	and.b32  	%r254, %r287, 2147483647;
	setp.gt.u32 	%p123, %r254, 1199566847;
	@%p123 bra 	$L__BB4_202;
	bra.uni 	$L__BB4_199;
$L__BB4_202:
	or.b32  	%r287, %r55, 31744;
	bra.uni 	$L__BB4_205;
$L__BB4_210:
	setp.eq.s32 	%p131, %r178, 5;
	@%p131 bra 	$L__BB4_218;
	bra.uni 	$L__BB4_211;
$L__BB4_218:
	cvt.rn.f64.s64 	%fd13, %rd127;
	bra.uni 	$L__BB4_221;
$L__BB4_249:
	and.b32  	%r263, %r291, 2147483647;
	setp.gt.u32 	%p162, %r263, 1199566847;
	@%p162 bra 	$L__BB4_253;
	bra.uni 	$L__BB4_250;
$L__BB4_253:
	or.b32  	%r291, %r84, 31744;
	bra.uni 	$L__BB4_256;
$L__BB4_199:
	and.b32  	%r255, %r287, 2147483647;
	setp.lt.u32 	%p124, %r255, 947912704;
	@%p124 bra 	$L__BB4_201;
	bra.uni 	$L__BB4_200;
$L__BB4_201:
	and.b32  	%r257, %r287, 2147483647;
	mov.b32 	%f11, %r257;
	add.rn.f32 	%f12, %f11, 0f3F000000;
	mov.b32 	%r171, %f12;
	add.s32 	%r172, %r171, -1056964608;
	or.b32  	%r287, %r172, %r55;
	bra.uni 	$L__BB4_205;
$L__BB4_211:
	setp.eq.s32 	%p132, %r178, 3;
	@%p132 bra 	$L__BB4_217;
	bra.uni 	$L__BB4_212;
$L__BB4_217:
	mov.b64 	%fd13, %rd127;
	bra.uni 	$L__BB4_221;
$L__BB4_250:
	and.b32  	%r264, %r291, 2147483647;
	setp.lt.u32 	%p163, %r264, 947912704;
	@%p163 bra 	$L__BB4_252;
	bra.uni 	$L__BB4_251;
$L__BB4_252:
	and.b32  	%r266, %r291, 2147483647;
	mov.b32 	%f20, %r266;
	add.rn.f32 	%f21, %f20, 0f3F000000;
	mov.b32 	%r225, %f21;
	add.s32 	%r226, %r225, -1056964608;
	or.b32  	%r291, %r226, %r84;
	bra.uni 	$L__BB4_256;
$L__BB4_200:
	and.b32  	%r256, %r287, 2147483647;
	shr.u32 	%r166, %r287, 13;
	and.b32  	%r167, %r166, 1;
	add.s32 	%r168, %r256, %r167;
	add.s32 	%r169, %r168, -939520001;
	shr.u32 	%r170, %r169, 13;
	or.b32  	%r287, %r170, %r55;
$L__BB4_205:
	cvt.u64.u32 	%rd478, %r287;
	bra.uni 	$L__BB4_257;
$L__BB4_212:
	cvt.u32.u64 	%r288, %rd127;
	setp.eq.s32 	%p133, %r178, 0;
	@%p133 bra 	$L__BB4_216;
	setp.eq.s32 	%p134, %r178, 2;
	@%p134 bra 	$L__BB4_215;
	bra.uni 	$L__BB4_214;
$L__BB4_215:
	shl.b32 	%r288, %r288, 16;
	bra.uni 	$L__BB4_216;
$L__BB4_251:
	and.b32  	%r265, %r291, 2147483647;
	shr.u32 	%r220, %r291, 13;
	and.b32  	%r221, %r220, 1;
	add.s32 	%r222, %r265, %r221;
	add.s32 	%r223, %r222, -939520001;
	shr.u32 	%r224, %r223, 13;
	or.b32  	%r291, %r224, %r84;
$L__BB4_256:
	cvt.u64.u32 	%rd478, %r291;
	bra.uni 	$L__BB4_257;
$L__BB4_214:
	and.b32  	%r180, %r288, 32767;
	shl.b32 	%r181, %r288, 13;
	and.b32  	%r182, %r181, 268427264;
	add.s32 	%r183, %r182, 939524096;
	setp.gt.u32 	%p135, %r180, 31743;
	or.b32  	%r184, %r182, 2139095040;
	selp.b32 	%r185, %r184, %r183, %p135;
	setp.lt.u32 	%p136, %r180, 1024;
	cvt.rn.f32.u32 	%f13, %r180;
	mul.rn.f32 	%f14, %f13, 0f33800000;
	mov.b32 	%r186, %f14;
	selp.b32 	%r187, %r186, %r185, %p136;
	shl.b32 	%r188, %r288, 16;
	and.b32  	%r189, %r188, -2147483648;
	or.b32  	%r288, %r187, %r189;
$L__BB4_216:
	mov.b32 	%f15, %r288;
	cvt.f64.f32 	%fd13, %f15;
$L__BB4_221:
	setp.eq.s32 	%p138, %r179, 3;
	@%p138 bra 	$L__BB4_241;
	bra.uni 	$L__BB4_222;
$L__BB4_241:
	mov.b64 	%rd478, %fd13;
	bra.uni 	$L__BB4_257;
$L__BB4_222:
	setp.lt.s32 	%p198, %r179, 3;
	@%p198 bra 	$L__BB4_227;
	bra.uni 	$L__BB4_223;
$L__BB4_227:
	setp.eq.s32 	%p144, %r179, 0;
	cvt.rn.f32.f64 	%f23, %fd13;
	@%p144 bra 	$L__BB4_230;
	cvt.f64.f32 	%fd7, %f23;
	setp.eq.f64 	%p145, %fd13, %fd7;
	@%p145 bra 	$L__BB4_230;
	cvt.rn.f32.f64 	%f22, %fd13;
	setp.gt.f64 	%p146, %fd13, 0d0000000000000000;
	setp.gt.f64 	%p147, %fd13, %fd7;
	setp.lt.f64 	%p148, %fd13, %fd7;
	selp.u32 	%r191, -1, 0, %p147;
	selp.u32 	%r192, -1, 0, %p148;
	selp.b32 	%r193, %r192, %r191, %p146;
	and.b32  	%r194, %r193, 1;
	mov.b32 	%r195, %f22;
	sub.s32 	%r196, %r195, %r194;
	or.b32  	%r197, %r196, 1;
	mov.b32 	%f23, %r197;
$L__BB4_230:
	mov.b32 	%r289, %f23;
	@%p144 bra 	$L__BB4_240;
	shr.u32 	%r70, %r289, 16;
	and.b32  	%r71, %r70, 32768;
	and.b32  	%r72, %r289, 2147483647;
	setp.gt.u32 	%p150, %r72, 2139095040;
	@%p150 bra 	$L__BB4_239;
	bra.uni 	$L__BB4_232;
$L__BB4_239:
	setp.eq.s32 	%p154, %r179, 1;
	selp.b32 	%r209, 32256, 32704, %p154;
	or.b32  	%r289, %r71, %r209;
	bra.uni 	$L__BB4_240;
$L__BB4_223:
	setp.eq.s32 	%p140, %r179, 4;
	selp.b64 	%rd478, 2147483647, 9223372036854775807, %p140;
	cvt.rn.f64.s64 	%fd11, %rd478;
	setp.ge.f64 	%p141, %fd13, %fd11;
	@%p141 bra 	$L__BB4_257;
	not.b64 	%rd478, %rd478;
	cvt.rn.f64.s64 	%fd12, %rd478;
	setp.le.f64 	%p142, %fd13, %fd12;
	@%p142 bra 	$L__BB4_257;
	setp.nan.f64 	%p143, %fd13, %fd13;
	mov.u64 	%rd478, 0;
	@%p143 bra 	$L__BB4_257;
	cvt.rzi.s64.f64 	%rd478, %fd13;
	bra.uni 	$L__BB4_257;
$L__BB4_232:
	setp.eq.s32 	%p151, %r179, 2;
	@%p151 bra 	$L__BB4_238;
	bra.uni 	$L__BB4_233;
$L__BB4_238:
	mov.b32 	%r262, %f23;
	shr.u32 	%r261, %r262, 16;
	and.b32  	%r205, %r261, 1;
	add.s32 	%r206, %r72, %r205;
	add.s32 	%r207, %r206, 32767;
	shr.u32 	%r208, %r207, 16;
	or.b32  	%r289, %r208, %r71;
	bra.uni 	$L__BB4_240;
$L__BB4_233:
	setp.gt.u32 	%p152, %r72, 1199566847;
	@%p152 bra 	$L__BB4_237;
	bra.uni 	$L__BB4_234;
$L__BB4_237:
	or.b32  	%r289, %r71, 31744;
	bra.uni 	$L__BB4_240;
$L__BB4_234:
	setp.lt.u32 	%p153, %r72, 947912704;
	@%p153 bra 	$L__BB4_236;
	bra.uni 	$L__BB4_235;
$L__BB4_236:
	mov.b32 	%f16, %r72;
	add.rn.f32 	%f17, %f16, 0f3F000000;
	mov.b32 	%r203, %f17;
	add.s32 	%r204, %r203, -1056964608;
	or.b32  	%r289, %r204, %r71;
	bra.uni 	$L__BB4_240;
$L__BB4_235:
	mov.b32 	%r260, %f23;
	shr.u32 	%r198, %r260, 13;
	and.b32  	%r199, %r198, 1;
	add.s32 	%r200, %r72, %r199;
	add.s32 	%r201, %r200, -939520001;
	shr.u32 	%r202, %r201, 13;
	or.b32  	%r289, %r202, %r71;
$L__BB4_240:
	cvt.u64.u32 	%rd478, %r289;
$L__BB4_257:
	mov.u64 	%rd479, 8;
	setp.eq.s32 	%p165, %r41, 3;
	@%p165 bra 	$L__BB4_262;
	setp.eq.s32 	%p166, %r41, 5;
	@%p166 bra 	$L__BB4_262;
	setp.ne.s32 	%p167, %r41, 6;
	@%p167 bra 	$L__BB4_261;
	mov.u64 	%rd479, 1;
	bra.uni 	$L__BB4_262;
$L__BB4_261:
	or.b32  	%r232, %r41, 4;
	setp.eq.s32 	%p168, %r232, 4;
	selp.b64 	%rd479, 4, 2, %p168;
$L__BB4_262:
	setp.eq.s64 	%p169, %rd479, 8;
	@%p169 bra 	$L__BB4_268;
	bra.uni 	$L__BB4_263;
$L__BB4_268:
	st.u64 	[%rd430], %rd478;
	bra.uni 	$L__BB4_269;
$L__BB4_263:
	setp.eq.s64 	%p170, %rd479, 1;
	@%p170 bra 	$L__BB4_267;
	bra.uni 	$L__BB4_264;
$L__BB4_267:
	st.u8 	[%rd430], %rd478;
	bra.uni 	$L__BB4_269;
$L__BB4_264:
	setp.eq.s64 	%p171, %rd479, 4;
	@%p171 bra 	$L__BB4_266;
	bra.uni 	$L__BB4_265;
$L__BB4_266:
	st.u32 	[%rd430], %rd478;
	bra.uni 	$L__BB4_269;
$L__BB4_265:
	st.u16 	[%rd430], %rd478;
$L__BB4_269:
	add.s64 	%rd471, %rd471, 1;
	ld.param.u64 	%rd383, [%rd3+240];
	add.s64 	%rd429, %rd383, %rd429;
	ld.param.u64 	%rd384, [%rd3+248];
	add.s64 	%rd430, %rd384, %rd430;
	setp.lt.s64 	%p172, %rd471, %rd98;
	@%p172 bra 	$L__BB4_161;
	bra.uni 	$L__BB4_270;
$L__BB4_51:
	ld.param.u32 	%r3, [%rd5+4];
	mov.u64 	%rd461, 8;
	setp.eq.s32 	%p37, %r3, 3;
	@%p37 bra 	$L__BB4_56;
	ld.param.u32 	%r245, [%rd5+4];
	setp.eq.s32 	%p38, %r245, 5;
	@%p38 bra 	$L__BB4_56;
	ld.param.u32 	%r246, [%rd5+4];
	setp.ne.s32 	%p39, %r246, 6;
	@%p39 bra 	$L__BB4_55;
	mov.u64 	%rd461, 1;
	bra.uni 	$L__BB4_56;
$L__BB4_55:
	ld.param.u32 	%r247, [%rd5+4];
	or.b32  	%r125, %r247, 4;
	setp.eq.s32 	%p40, %r125, 4;
	selp.b64 	%rd461, 4, 2, %p40;
$L__BB4_56:
	setp.eq.s64 	%p41, %rd461, 8;
	@%p41 bra 	$L__BB4_127;
	bra.uni 	$L__BB4_57;
$L__BB4_127:
	setp.lt.s64 	%p79, %rd431, 1;
	mov.u64 	%rd464, 0;
	mov.u64 	%rd463, %rd464;
	@%p79 bra 	$L__BB4_129;
	ld.u64 	%rd463, [%rd429];
$L__BB4_129:
	setp.lt.s64 	%p80, %rd98, 2;
	@%p80 bra 	$L__BB4_131;
	ld.param.u64 	%rd329, [%rd3+240];
	add.s64 	%rd330, %rd329, %rd429;
	ld.u64 	%rd464, [%rd330];
$L__BB4_131:
	setp.lt.s64 	%p81, %rd98, 3;
	mov.u64 	%rd466, 0;
	mov.u64 	%rd465, %rd466;
	@%p81 bra 	$L__BB4_133;
	ld.param.u64 	%rd332, [%rd3+240];
	shl.b64 	%rd333, %rd332, 1;
	add.s64 	%rd334, %rd333, %rd429;
	ld.u64 	%rd465, [%rd334];
$L__BB4_133:
	setp.lt.s64 	%p82, %rd98, 4;
	@%p82 bra 	$L__BB4_135;
	ld.param.u64 	%rd336, [%rd3+240];
	mul.lo.s64 	%rd337, %rd336, 3;
	add.s64 	%rd338, %rd337, %rd429;
	ld.u64 	%rd466, [%rd338];
$L__BB4_135:
	setp.lt.s64 	%p83, %rd98, 5;
	mov.u64 	%rd468, 0;
	mov.u64 	%rd467, %rd468;
	@%p83 bra 	$L__BB4_137;
	ld.param.u64 	%rd340, [%rd3+240];
	shl.b64 	%rd341, %rd340, 2;
	add.s64 	%rd342, %rd341, %rd429;
	ld.u64 	%rd467, [%rd342];
$L__BB4_137:
	setp.lt.s64 	%p84, %rd98, 6;
	@%p84 bra 	$L__BB4_139;
	ld.param.u64 	%rd344, [%rd3+240];
	mul.lo.s64 	%rd345, %rd344, 5;
	add.s64 	%rd346, %rd345, %rd429;
	ld.u64 	%rd468, [%rd346];
$L__BB4_139:
	setp.lt.s64 	%p85, %rd98, 7;
	mov.u64 	%rd470, 0;
	mov.u64 	%rd469, %rd470;
	@%p85 bra 	$L__BB4_141;
	ld.param.u64 	%rd348, [%rd3+240];
	mul.lo.s64 	%rd349, %rd348, 6;
	add.s64 	%rd350, %rd349, %rd429;
	ld.u64 	%rd469, [%rd350];
$L__BB4_141:
	setp.lt.s64 	%p86, %rd98, 8;
	@%p86 bra 	$L__BB4_143;
	ld.param.u64 	%rd352, [%rd3+240];
	mul.lo.s64 	%rd353, %rd352, 7;
	add.s64 	%rd354, %rd353, %rd429;
	ld.u64 	%rd470, [%rd354];
$L__BB4_143:
	setp.lt.s64 	%p174, %rd431, 1;
	@%p174 bra 	$L__BB4_145;
	st.u64 	[%rd430], %rd463;
$L__BB4_145:
	setp.lt.s64 	%p175, %rd98, 2;
	@%p175 bra 	$L__BB4_147;
	ld.param.u64 	%rd355, [%rd3+248];
	add.s64 	%rd356, %rd355, %rd430;
	st.u64 	[%rd356], %rd464;
$L__BB4_147:
	setp.lt.s64 	%p176, %rd98, 3;
	@%p176 bra 	$L__BB4_149;
	ld.param.u64 	%rd357, [%rd3+248];
	shl.b64 	%rd358, %rd357, 1;
	add.s64 	%rd359, %rd358, %rd430;
	st.u64 	[%rd359], %rd465;
$L__BB4_149:
	setp.lt.s64 	%p177, %rd98, 4;
	@%p177 bra 	$L__BB4_151;
	ld.param.u64 	%rd360, [%rd3+248];
	mul.lo.s64 	%rd361, %rd360, 3;
	add.s64 	%rd362, %rd361, %rd430;
	st.u64 	[%rd362], %rd466;
$L__BB4_151:
	setp.lt.s64 	%p178, %rd98, 5;
	@%p178 bra 	$L__BB4_153;
	ld.param.u64 	%rd363, [%rd3+248];
	shl.b64 	%rd364, %rd363, 2;
	add.s64 	%rd365, %rd364, %rd430;
	st.u64 	[%rd365], %rd467;
$L__BB4_153:
	setp.lt.s64 	%p179, %rd98, 6;
	@%p179 bra 	$L__BB4_155;
	ld.param.u64 	%rd366, [%rd3+248];
	mul.lo.s64 	%rd367, %rd366, 5;
	add.s64 	%rd368, %rd367, %rd430;
	st.u64 	[%rd368], %rd468;
$L__BB4_155:
	setp.lt.s64 	%p180, %rd98, 7;
	@%p180 bra 	$L__BB4_157;
	ld.param.u64 	%rd369, [%rd3+248];
	mul.lo.s64 	%rd370, %rd369, 6;
	add.s64 	%rd371, %rd370, %rd430;
	st.u64 	[%rd371], %rd469;
$L__BB4_157:
	min.s64 	%rd393, %rd431, 8;
	setp.lt.s64 	%p197, %rd393, 8;
	@%p197 bra 	$L__BB4_270;
	ld.param.u64 	%rd372, [%rd3+248];
	mul.lo.s64 	%rd373, %rd372, 7;
	add.s64 	%rd374, %rd373, %rd430;
	st.u64 	[%rd374], %rd470;
	bra.uni 	$L__BB4_270;
$L__BB4_57:
	ld.param.u32 	%r4, [%rd5+4];
	mov.u64 	%rd462, 8;
	setp.eq.s32 	%p42, %r4, 3;
	@%p42 bra 	$L__BB4_62;
	ld.param.u32 	%r248, [%rd5+4];
	setp.eq.s32 	%p43, %r248, 5;
	@%p43 bra 	$L__BB4_62;
	ld.param.u32 	%r249, [%rd5+4];
	setp.ne.s32 	%p44, %r249, 6;
	@%p44 bra 	$L__BB4_61;
	mov.u64 	%rd462, 1;
	bra.uni 	$L__BB4_62;
$L__BB4_61:
	ld.param.u32 	%r250, [%rd5+4];
	or.b32  	%r126, %r250, 4;
	setp.eq.s32 	%p45, %r126, 4;
	selp.b64 	%rd462, 4, 2, %p45;
$L__BB4_62:
	setp.eq.s64 	%p46, %rd462, 4;
	@%p46 bra 	$L__BB4_95;
	bra.uni 	$L__BB4_63;
$L__BB4_95:
	setp.lt.s64 	%p63, %rd431, 1;
	mov.u32 	%r278, 0;
	mov.u32 	%r277, %r278;
	@%p63 bra 	$L__BB4_97;
	ld.u32 	%r277, [%rd429];
$L__BB4_97:
	setp.lt.s64 	%p64, %rd98, 2;
	@%p64 bra 	$L__BB4_99;
	ld.param.u64 	%rd287, [%rd3+240];
	add.s64 	%rd288, %rd287, %rd429;
	ld.u32 	%r278, [%rd288];
$L__BB4_99:
	setp.lt.s64 	%p65, %rd98, 3;
	mov.u32 	%r280, 0;
	mov.u32 	%r279, %r280;
	@%p65 bra 	$L__BB4_101;
	ld.param.u64 	%rd289, [%rd3+240];
	shl.b64 	%rd290, %rd289, 1;
	add.s64 	%rd291, %rd290, %rd429;
	ld.u32 	%r279, [%rd291];
$L__BB4_101:
	setp.lt.s64 	%p66, %rd98, 4;
	@%p66 bra 	$L__BB4_103;
	ld.param.u64 	%rd292, [%rd3+240];
	mul.lo.s64 	%rd293, %rd292, 3;
	add.s64 	%rd294, %rd293, %rd429;
	ld.u32 	%r280, [%rd294];
$L__BB4_103:
	setp.lt.s64 	%p67, %rd98, 5;
	mov.u32 	%r282, 0;
	mov.u32 	%r281, %r282;
	@%p67 bra 	$L__BB4_105;
	ld.param.u64 	%rd295, [%rd3+240];
	shl.b64 	%rd296, %rd295, 2;
	add.s64 	%rd297, %rd296, %rd429;
	ld.u32 	%r281, [%rd297];
$L__BB4_105:
	setp.lt.s64 	%p68, %rd98, 6;
	@%p68 bra 	$L__BB4_107;
	ld.param.u64 	%rd298, [%rd3+240];
	mul.lo.s64 	%rd299, %rd298, 5;
	add.s64 	%rd300, %rd299, %rd429;
	ld.u32 	%r282, [%rd300];
$L__BB4_107:
	setp.lt.s64 	%p69, %rd98, 7;
	mov.u32 	%r284, 0;
	mov.u32 	%r283, %r284;
	@%p69 bra 	$L__BB4_109;
	ld.param.u64 	%rd301, [%rd3+240];
	mul.lo.s64 	%rd302, %rd301, 6;
	add.s64 	%rd303, %rd302, %rd429;
	ld.u32 	%r283, [%rd303];
$L__BB4_109:
	setp.lt.s64 	%p70, %rd98, 8;
	@%p70 bra 	$L__BB4_111;
	ld.param.u64 	%rd304, [%rd3+240];
	mul.lo.s64 	%rd305, %rd304, 7;
	add.s64 	%rd306, %rd305, %rd429;
	ld.u32 	%r284, [%rd306];
$L__BB4_111:
	setp.lt.s64 	%p189, %rd431, 1;
	@%p189 bra 	$L__BB4_113;
	st.u32 	[%rd430], %r277;
$L__BB4_113:
	setp.lt.s64 	%p190, %rd98, 2;
	@%p190 bra 	$L__BB4_115;
	ld.param.u64 	%rd307, [%rd3+248];
	add.s64 	%rd308, %rd307, %rd430;
	st.u32 	[%rd308], %r278;
$L__BB4_115:
	setp.lt.s64 	%p191, %rd98, 3;
	@%p191 bra 	$L__BB4_117;
	ld.param.u64 	%rd309, [%rd3+248];
	shl.b64 	%rd310, %rd309, 1;
	add.s64 	%rd311, %rd310, %rd430;
	st.u32 	[%rd311], %r279;
$L__BB4_117:
	setp.lt.s64 	%p192, %rd98, 4;
	@%p192 bra 	$L__BB4_119;
	ld.param.u64 	%rd312, [%rd3+248];
	mul.lo.s64 	%rd313, %rd312, 3;
	add.s64 	%rd314, %rd313, %rd430;
	st.u32 	[%rd314], %r280;
$L__BB4_119:
	setp.lt.s64 	%p193, %rd98, 5;
	@%p193 bra 	$L__BB4_121;
	ld.param.u64 	%rd315, [%rd3+248];
	shl.b64 	%rd316, %rd315, 2;
	add.s64 	%rd317, %rd316, %rd430;
	st.u32 	[%rd317], %r281;
$L__BB4_121:
	setp.lt.s64 	%p194, %rd98, 6;
	@%p194 bra 	$L__BB4_123;
	ld.param.u64 	%rd318, [%rd3+248];
	mul.lo.s64 	%rd319, %rd318, 5;
	add.s64 	%rd320, %rd319, %rd430;
	st.u32 	[%rd320], %r282;
$L__BB4_123:
	setp.lt.s64 	%p195, %rd98, 7;
	@%p195 bra 	$L__BB4_125;
	ld.param.u64 	%rd321, [%rd3+248];
	mul.lo.s64 	%rd322, %rd321, 6;
	add.s64 	%rd323, %rd322, %rd430;
	st.u32 	[%rd323], %r283;
$L__BB4_125:
	min.s64 	%rd392, %rd431, 8;
	setp.lt.s64 	%p196, %rd392, 8;
	@%p196 bra 	$L__BB4_270;
	ld.param.u64 	%rd324, [%rd3+248];
	mul.lo.s64 	%rd325, %rd324, 7;
	add.s64 	%rd326, %rd325, %rd430;
	st.u32 	[%rd326], %r284;
	bra.uni 	$L__BB4_270;
$L__BB4_63:
	setp.lt.s64 	%p47, %rd431, 1;
	mov.u32 	%r270, 0;
	mov.u32 	%r269, %r270;
	@%p47 bra 	$L__BB4_65;
	ld.u16 	%r269, [%rd429];
$L__BB4_65:
	setp.lt.s64 	%p48, %rd98, 2;
	@%p48 bra 	$L__BB4_67;
	ld.param.u64 	%rd247, [%rd3+240];
	add.s64 	%rd248, %rd247, %rd429;
	ld.u16 	%r270, [%rd248];
$L__BB4_67:
	setp.lt.s64 	%p49, %rd98, 3;
	mov.u32 	%r272, 0;
	mov.u32 	%r271, %r272;
	@%p49 bra 	$L__BB4_69;
	ld.param.u64 	%rd249, [%rd3+240];
	shl.b64 	%rd250, %rd249, 1;
	add.s64 	%rd251, %rd250, %rd429;
	ld.u16 	%r271, [%rd251];
$L__BB4_69:
	setp.lt.s64 	%p50, %rd98, 4;
	@%p50 bra 	$L__BB4_71;
	ld.param.u64 	%rd252, [%rd3+240];
	mul.lo.s64 	%rd253, %rd252, 3;
	add.s64 	%rd254, %rd253, %rd429;
	ld.u16 	%r272, [%rd254];
$L__BB4_71:
	setp.lt.s64 	%p51, %rd98, 5;
	mov.u32 	%r274, 0;
	mov.u32 	%r273, %r274;
	@%p51 bra 	$L__BB4_73;
	ld.param.u64 	%rd255, [%rd3+240];
	shl.b64 	%rd256, %rd255, 2;
	add.s64 	%rd257, %rd256, %rd429;
	ld.u16 	%r273, [%rd257];
$L__BB4_73:
	setp.lt.s64 	%p52, %rd98, 6;
	@%p52 bra 	$L__BB4_75;
	ld.param.u64 	%rd258, [%rd3+240];
	mul.lo.s64 	%rd259, %rd258, 5;
	add.s64 	%rd260, %rd259, %rd429;
	ld.u16 	%r274, [%rd260];
$L__BB4_75:
	setp.lt.s64 	%p53, %rd98, 7;
	mov.u32 	%r276, 0;
	mov.u32 	%r275, %r276;
	@%p53 bra 	$L__BB4_77;
	ld.param.u64 	%rd261, [%rd3+240];
	mul.lo.s64 	%rd262, %rd261, 6;
	add.s64 	%rd263, %rd262, %rd429;
	ld.u16 	%r275, [%rd263];
$L__BB4_77:
	setp.lt.s64 	%p54, %rd98, 8;
	@%p54 bra 	$L__BB4_79;
	ld.param.u64 	%rd264, [%rd3+240];
	mul.lo.s64 	%rd265, %rd264, 7;
	add.s64 	%rd266, %rd265, %rd429;
	ld.u16 	%r276, [%rd266];
$L__BB4_79:
	setp.lt.s64 	%p181, %rd431, 1;
	@%p181 bra 	$L__BB4_81;
	st.u16 	[%rd430], %r269;
$L__BB4_81:
	setp.lt.s64 	%p182, %rd98, 2;
	@%p182 bra 	$L__BB4_83;
	ld.param.u64 	%rd267, [%rd3+248];
	add.s64 	%rd268, %rd267, %rd430;
	st.u16 	[%rd268], %r270;
$L__BB4_83:
	setp.lt.s64 	%p183, %rd98, 3;
	@%p183 bra 	$L__BB4_85;
	ld.param.u64 	%rd269, [%rd3+248];
	shl.b64 	%rd270, %rd269, 1;
	add.s64 	%rd271, %rd270, %rd430;
	st.u16 	[%rd271], %r271;
$L__BB4_85:
	setp.lt.s64 	%p184, %rd98, 4;
	@%p184 bra 	$L__BB4_87;
	ld.param.u64 	%rd272, [%rd3+248];
	mul.lo.s64 	%rd273, %rd272, 3;
	add.s64 	%rd274, %rd273, %rd430;
	st.u16 	[%rd274], %r272;
$L__BB4_87:
	setp.lt.s64 	%p185, %rd98, 5;
	@%p185 bra 	$L__BB4_89;
	ld.param.u64 	%rd275, [%rd3+248];
	shl.b64 	%rd276, %rd275, 2;
	add.s64 	%rd277, %rd276, %rd430;
	st.u16 	[%rd277], %r273;
$L__BB4_89:
	setp.lt.s64 	%p186, %rd98, 6;
	@%p186 bra 	$L__BB4_91;
	ld.param.u64 	%rd278, [%rd3+248];
	mul.lo.s64 	%rd279, %rd278, 5;
	add.s64 	%rd280, %rd279, %rd430;
	st.u16 	[%rd280], %r274;
$L__BB4_91:
	setp.lt.s64 	%p187, %rd98, 7;
	@%p187 bra 	$L__BB4_93;
	ld.param.u64 	%rd281, [%rd3+248];
	mul.lo.s64 	%rd282, %rd281, 6;
	add.s64 	%rd283, %rd282, %rd430;
	st.u16 	[%rd283], %r275;
$L__BB4_93:
	min.s64 	%rd391, %rd431, 8;
	setp.lt.s64 	%p188, %rd391, 8;
	@%p188 bra 	$L__BB4_270;
	ld.param.u64 	%rd284, [%rd3+248];
	mul.lo.s64 	%rd285, %rd284, 7;
	add.s64 	%rd286, %rd285, %rd430;
	st.u16 	[%rd286], %r276;
$L__BB4_270:
	add.s64 	%rd421, %rd421, %rd4;
	ld.param.u64 	%rd385, [%rd3+32];
	setp.lt.s64 	%p173, %rd421, %rd385;
	@%p173 bra 	$L__BB4_2;
$L__BB4_271:
	ret;
}
.visible .entry kp_fill(
	.param .align 8 .b8 kp_fill_param_0[32]
)
{
	.reg .pred 	%p<73>;
	.reg .b16 	%rs<12>;
	.reg .f32 	%f<25>;
	.reg .b32 	%r<179>;
	.reg .f64 	%fd<13>;
	.reg .b64 	%rd<181>;
	ld.param.u32 	%r62, [kp_fill_param_0+24];
	ld.param.u64 	%rd57, [kp_fill_param_0+16];
	ld.param.u64 	%rd56, [kp_fill_param_0+8];
	ld.param.u64 	%rd55, [kp_fill_param_0];
	mov.u32 	%r63, %ctaid.x;
	mov.u32 	%r64, %ntid.x;
	cvt.u64.u32 	%rd1, %r64;
	mul.wide.u32 	%rd58, %r63, %r64;
	mov.u32 	%r65, %tid.x;
	cvt.u64.u32 	%rd59, %r65;
	add.s64 	%rd170, %rd58, %rd59;
	setp.ge.s64 	%p1, %rd170, %rd56;
	@%p1 bra 	$L__BB5_129;
	mov.u32 	%r66, %nctaid.x;
	cvt.u64.u32 	%rd60, %r66;
	mul.lo.s64 	%rd4, %rd60, %rd1;
	not.b64 	%rd61, %rd170;
	add.s64 	%rd5, %rd56, %rd61;
	or.b64  	%rd62, %rd5, %rd4;
	and.b64  	%rd63, %rd62, -4294967296;
	setp.eq.s64 	%p2, %rd63, 0;
	@%p2 bra 	$L__BB5_3;
	div.u64 	%rd167, %rd5, %rd4;
	bra.uni 	$L__BB5_4;
$L__BB5_3:
	cvt.u32.u64 	%r67, %rd4;
	cvt.u32.u64 	%r68, %rd5;
	div.u32 	%r69, %r68, %r67;
	cvt.u64.u32 	%rd167, %r69;
$L__BB5_4:
	and.b64  	%rd11, %rd167, 1;
	setp.eq.s32 	%p3, %r62, 5;
	@%p3 bra 	$L__BB5_85;
	bra.uni 	$L__BB5_5;
$L__BB5_85:
	setp.ne.s64 	%p49, %rd11, 0;
	@%p49 bra 	$L__BB5_100;
	setp.eq.s32 	%p50, %r62, 3;
	add.s64 	%rd118, %rd170, %rd57;
	mul.lo.s64 	%rd119, %rd118, -7046029254386353131;
	add.s64 	%rd120, %rd119, -7046029254386353131;
	shr.u64 	%rd121, %rd120, 30;
	xor.b64  	%rd122, %rd121, %rd120;
	mul.lo.s64 	%rd123, %rd122, -4658895280553007687;
	shr.u64 	%rd124, %rd123, 27;
	xor.b64  	%rd125, %rd124, %rd123;
	mul.lo.s64 	%rd126, %rd125, -7723592293110705685;
	shr.u64 	%rd127, %rd126, 31;
	xor.b64  	%rd38, %rd127, %rd126;
	@%p50 bra 	$L__BB5_98;
	bra.uni 	$L__BB5_87;
$L__BB5_98:
	cvt.rn.f64.s64 	%fd7, %rd38;
	mul.rn.f64 	%fd8, %fd7, 0d3C00000000000000;
	mov.b64 	%rd176, %fd8;
	bra.uni 	$L__BB5_99;
$L__BB5_5:
	setp.ne.s64 	%p4, %rd11, 0;
	@%p4 bra 	$L__BB5_32;
	mov.u64 	%rd168, 8;
	setp.eq.s32 	%p5, %r62, 3;
	@%p5 bra 	$L__BB5_11;
	@%p3 bra 	$L__BB5_11;
	setp.ne.s32 	%p7, %r62, 6;
	@%p7 bra 	$L__BB5_10;
	mov.u64 	%rd168, 1;
	bra.uni 	$L__BB5_11;
$L__BB5_87:
	setp.eq.s32 	%p51, %r62, 0;
	shr.u64 	%rd128, %rd38, 32;
	cvt.u32.u64 	%r124, %rd128;
	cvt.rn.f32.s32 	%f13, %r124;
	mul.rn.f32 	%f14, %f13, 0f30000000;
	mov.b32 	%r176, %f14;
	@%p51 bra 	$L__BB5_97;
	shr.u32 	%r33, %r176, 16;
	and.b32  	%r34, %r33, 32768;
	and.b32  	%r35, %r176, 2147483647;
	setp.gt.u32 	%p52, %r35, 2139095040;
	@%p52 bra 	$L__BB5_96;
	bra.uni 	$L__BB5_89;
$L__BB5_96:
	setp.eq.s32 	%p56, %r62, 1;
	selp.b32 	%r136, 32256, 32704, %p56;
	or.b32  	%r176, %r34, %r136;
	bra.uni 	$L__BB5_97;
$L__BB5_10:
	or.b32  	%r70, %r62, 4;
	setp.eq.s32 	%p8, %r70, 4;
	selp.b64 	%rd168, 4, 2, %p8;
$L__BB5_11:
	mul.lo.s64 	%rd66, %rd168, %rd170;
	add.s64 	%rd14, %rd66, %rd55;
	add.s64 	%rd67, %rd170, %rd57;
	mul.lo.s64 	%rd68, %rd67, -7046029254386353131;
	add.s64 	%rd69, %rd68, -7046029254386353131;
	shr.u64 	%rd70, %rd69, 30;
	xor.b64  	%rd71, %rd70, %rd69;
	mul.lo.s64 	%rd72, %rd71, -4658895280553007687;
	shr.u64 	%rd73, %rd72, 27;
	xor.b64  	%rd74, %rd73, %rd72;
	mul.lo.s64 	%rd75, %rd74, -7723592293110705685;
	shr.u64 	%rd76, %rd75, 31;
	xor.b64  	%rd15, %rd76, %rd75;
	@%p5 bra 	$L__BB5_23;
	bra.uni 	$L__BB5_12;
$L__BB5_23:
	cvt.rn.f64.s64 	%fd1, %rd15;
	mul.rn.f64 	%fd2, %fd1, 0d3C00000000000000;
	mov.b64 	%rd18, %fd2;
	bra.uni 	$L__BB5_24;
$L__BB5_12:
	setp.eq.s32 	%p10, %r62, 0;
	shr.u64 	%rd77, %rd15, 32;
	cvt.u32.u64 	%r71, %rd77;
	cvt.rn.f32.s32 	%f1, %r71;
	mul.rn.f32 	%f2, %f1, 0f30000000;
	mov.b32 	%r173, %f2;
	@%p10 bra 	$L__BB5_22;
	shr.u32 	%r3, %r173, 16;
	and.b32  	%r4, %r3, 32768;
	and.b32  	%r5, %r173, 2147483647;
	setp.gt.u32 	%p11, %r5, 2139095040;
	@%p11 bra 	$L__BB5_21;
	bra.uni 	$L__BB5_14;
$L__BB5_21:
	setp.eq.s32 	%p15, %r62, 1;
	selp.b32 	%r83, 32256, 32704, %p15;
	or.b32  	%r173, %r4, %r83;
	bra.uni 	$L__BB5_22;
$L__BB5_89:
	setp.eq.s32 	%p53, %r62, 2;
	@%p53 bra 	$L__BB5_95;
	bra.uni 	$L__BB5_90;
$L__BB5_95:
	and.b32  	%r132, %r33, 1;
	add.s32 	%r133, %r35, %r132;
	add.s32 	%r134, %r133, 32767;
	shr.u32 	%r135, %r134, 16;
	or.b32  	%r176, %r135, %r34;
	bra.uni 	$L__BB5_97;
$L__BB5_14:
	setp.eq.s32 	%p12, %r62, 2;
	@%p12 bra 	$L__BB5_20;
	bra.uni 	$L__BB5_15;
$L__BB5_20:
	and.b32  	%r79, %r3, 1;
	add.s32 	%r80, %r5, %r79;
	add.s32 	%r81, %r80, 32767;
	shr.u32 	%r82, %r81, 16;
	or.b32  	%r173, %r82, %r4;
	bra.uni 	$L__BB5_22;
$L__BB5_90:
	setp.gt.u32 	%p54, %r35, 1199566847;
	@%p54 bra 	$L__BB5_94;
	bra.uni 	$L__BB5_91;
$L__BB5_94:
	or.b32  	%r176, %r34, 31744;
	bra.uni 	$L__BB5_97;
$L__BB5_15:
	setp.gt.u32 	%p13, %r5, 1199566847;
	@%p13 bra 	$L__BB5_19;
	bra.uni 	$L__BB5_16;
$L__BB5_19:
	or.b32  	%r173, %r4, 31744;
	bra.uni 	$L__BB5_22;
$L__BB5_91:
	setp.lt.u32 	%p55, %r35, 947912704;
	@%p55 bra 	$L__BB5_93;
	bra.uni 	$L__BB5_92;
$L__BB5_93:
	mov.b32 	%f15, %r35;
	add.rn.f32 	%f16, %f15, 0f3F000000;
	mov.b32 	%r130, %f16;
	add.s32 	%r131, %r130, -1056964608;
	or.b32  	%r176, %r131, %r34;
	bra.uni 	$L__BB5_97;
$L__BB5_16:
	setp.lt.u32 	%p14, %r5, 947912704;
	@%p14 bra 	$L__BB5_18;
	bra.uni 	$L__BB5_17;
$L__BB5_18:
	mov.b32 	%f3, %r5;
	add.rn.f32 	%f4, %f3, 0f3F000000;
	mov.b32 	%r77, %f4;
	add.s32 	%r78, %r77, -1056964608;
	or.b32  	%r173, %r78, %r4;
	bra.uni 	$L__BB5_22;
$L__BB5_92:
	shr.u32 	%r125, %r176, 13;
	and.b32  	%r126, %r125, 1;
	add.s32 	%r127, %r35, %r126;
	add.s32 	%r128, %r127, -939520001;
	shr.u32 	%r129, %r128, 13;
	or.b32  	%r176, %r129, %r34;
$L__BB5_97:
	cvt.u64.u32 	%rd176, %r176;
$L__BB5_99:
	add.s64 	%rd131, %rd58, %rd59;
	shl.b64 	%rd132, %rd131, 3;
	add.s64 	%rd133, %rd132, %rd55;
	st.u64 	[%rd133], %rd176;
	add.s64 	%rd170, %rd131, %rd4;
$L__BB5_100:
	setp.gt.u64 	%p57, %rd4, %rd5;
	@%p57 bra 	$L__BB5_129;
$L__BB5_102:
	add.s64 	%rd139, %rd170, %rd57;
	mul.lo.s64 	%rd140, %rd139, -7046029254386353131;
	add.s64 	%rd141, %rd140, -7046029254386353131;
	shr.u64 	%rd142, %rd141, 30;
	xor.b64  	%rd143, %rd142, %rd141;
	mul.lo.s64 	%rd144, %rd143, -4658895280553007687;
	shr.u64 	%rd145, %rd144, 27;
	xor.b64  	%rd146, %rd145, %rd144;
	mul.lo.s64 	%rd147, %rd146, -7723592293110705685;
	shr.u64 	%rd148, %rd147, 31;
	xor.b64  	%rd45, %rd148, %rd147;
	setp.eq.s32 	%p58, %r62, 3;
	@%p58 bra 	$L__BB5_114;
	bra.uni 	$L__BB5_103;
$L__BB5_114:
	cvt.rn.f64.s64 	%fd9, %rd45;
	mul.rn.f64 	%fd10, %fd9, 0d3C00000000000000;
	mov.b64 	%rd179, %fd10;
	bra.uni 	$L__BB5_115;
$L__BB5_103:
	setp.eq.s32 	%p59, %r62, 0;
	shr.u64 	%rd149, %rd45, 32;
	cvt.u32.u64 	%r143, %rd149;
	cvt.rn.f32.s32 	%f17, %r143;
	mul.rn.f32 	%f18, %f17, 0f30000000;
	mov.b32 	%r177, %f18;
	@%p59 bra 	$L__BB5_113;
	shr.u32 	%r43, %r177, 16;
	and.b32  	%r44, %r43, 32768;
	and.b32  	%r45, %r177, 2147483647;
	setp.gt.u32 	%p60, %r45, 2139095040;
	@%p60 bra 	$L__BB5_112;
	bra.uni 	$L__BB5_105;
$L__BB5_112:
	setp.eq.s32 	%p64, %r62, 1;
	selp.b32 	%r155, 32256, 32704, %p64;
	or.b32  	%r177, %r44, %r155;
	bra.uni 	$L__BB5_113;
$L__BB5_105:
	setp.eq.s32 	%p61, %r62, 2;
	@%p61 bra 	$L__BB5_111;
	bra.uni 	$L__BB5_106;
$L__BB5_111:
	and.b32  	%r151, %r43, 1;
	add.s32 	%r152, %r45, %r151;
	add.s32 	%r153, %r152, 32767;
	shr.u32 	%r154, %r153, 16;
	or.b32  	%r177, %r154, %r44;
	bra.uni 	$L__BB5_113;
$L__BB5_106:
	setp.gt.u32 	%p62, %r45, 1199566847;
	@%p62 bra 	$L__BB5_110;
	bra.uni 	$L__BB5_107;
$L__BB5_110:
	or.b32  	%r177, %r44, 31744;
	bra.uni 	$L__BB5_113;
$L__BB5_107:
	setp.lt.u32 	%p63, %r45, 947912704;
	@%p63 bra 	$L__BB5_109;
	bra.uni 	$L__BB5_108;
$L__BB5_109:
	mov.b32 	%f19, %r45;
	add.rn.f32 	%f20, %f19, 0f3F000000;
	mov.b32 	%r149, %f20;
	add.s32 	%r150, %r149, -1056964608;
	or.b32  	%r177, %r150, %r44;
	bra.uni 	$L__BB5_113;
$L__BB5_108:
	shr.u32 	%r144, %r177, 13;
	and.b32  	%r145, %r144, 1;
	add.s32 	%r146, %r45, %r145;
	add.s32 	%r147, %r146, -939520001;
	shr.u32 	%r148, %r147, 13;
	or.b32  	%r177, %r148, %r44;
$L__BB5_113:
	cvt.u64.u32 	%rd179, %r177;
$L__BB5_115:
	shl.b64 	%rd150, %rd170, 3;
	add.s64 	%rd151, %rd150, %rd55;
	st.u64 	[%rd151], %rd179;
	mul.wide.u32 	%rd152, %r66, %r64;
	add.s64 	%rd49, %rd170, %rd152;
	add.s64 	%rd153, %rd49, %rd57;
	mul.lo.s64 	%rd154, %rd153, -7046029254386353131;
	add.s64 	%rd155, %rd154, -7046029254386353131;
	shr.u64 	%rd156, %rd155, 30;
	xor.b64  	%rd157, %rd156, %rd155;
	mul.lo.s64 	%rd158, %rd157, -4658895280553007687;
	shr.u64 	%rd159, %rd158, 27;
	xor.b64  	%rd160, %rd159, %rd158;
	mul.lo.s64 	%rd161, %rd160, -7723592293110705685;
	shr.u64 	%rd162, %rd161, 31;
	xor.b64  	%rd50, %rd162, %rd161;
	@%p58 bra 	$L__BB5_127;
	bra.uni 	$L__BB5_116;
$L__BB5_127:
	cvt.rn.f64.s64 	%fd11, %rd50;
	mul.rn.f64 	%fd12, %fd11, 0d3C00000000000000;
	mov.b64 	%rd180, %fd12;
	bra.uni 	$L__BB5_128;
$L__BB5_116:
	setp.eq.s32 	%p66, %r62, 0;
	shr.u64 	%rd163, %rd50, 32;
	cvt.u32.u64 	%r158, %rd163;
	cvt.rn.f32.s32 	%f21, %r158;
	mul.rn.f32 	%f22, %f21, 0f30000000;
	mov.b32 	%r178, %f22;
	@%p66 bra 	$L__BB5_126;
	shr.u32 	%r53, %r178, 16;
	and.b32  	%r54, %r53, 32768;
	and.b32  	%r55, %r178, 2147483647;
	setp.gt.u32 	%p67, %r55, 2139095040;
	@%p67 bra 	$L__BB5_125;
	bra.uni 	$L__BB5_118;
$L__BB5_125:
	setp.eq.s32 	%p71, %r62, 1;
	selp.b32 	%r170, 32256, 32704, %p71;
	or.b32  	%r178, %r54, %r170;
	bra.uni 	$L__BB5_126;
$L__BB5_118:
	setp.eq.s32 	%p68, %r62, 2;
	@%p68 bra 	$L__BB5_124;
	bra.uni 	$L__BB5_119;
$L__BB5_124:
	and.b32  	%r166, %r53, 1;
	add.s32 	%r167, %r55, %r166;
	add.s32 	%r168, %r167, 32767;
	shr.u32 	%r169, %r168, 16;
	or.b32  	%r178, %r169, %r54;
	bra.uni 	$L__BB5_126;
$L__BB5_119:
	setp.gt.u32 	%p69, %r55, 1199566847;
	@%p69 bra 	$L__BB5_123;
	bra.uni 	$L__BB5_120;
$L__BB5_123:
	or.b32  	%r178, %r54, 31744;
	bra.uni 	$L__BB5_126;
$L__BB5_120:
	setp.lt.u32 	%p70, %r55, 947912704;
	@%p70 bra 	$L__BB5_122;
	bra.uni 	$L__BB5_121;
$L__BB5_122:
	mov.b32 	%f23, %r55;
	add.rn.f32 	%f24, %f23, 0f3F000000;
	mov.b32 	%r164, %f24;
	add.s32 	%r165, %r164, -1056964608;
	or.b32  	%r178, %r165, %r54;
	bra.uni 	$L__BB5_126;
$L__BB5_121:
	shr.u32 	%r159, %r178, 13;
	and.b32  	%r160, %r159, 1;
	add.s32 	%r161, %r55, %r160;
	add.s32 	%r162, %r161, -939520001;
	shr.u32 	%r163, %r162, 13;
	or.b32  	%r178, %r163, %r54;
$L__BB5_126:
	cvt.u64.u32 	%rd180, %r178;
$L__BB5_128:
	shl.b64 	%rd164, %rd49, 3;
	add.s64 	%rd165, %rd164, %rd55;
	st.u64 	[%rd165], %rd180;
	add.s64 	%rd170, %rd49, %rd152;
	setp.lt.s64 	%p72, %rd170, %rd56;
	@%p72 bra 	$L__BB5_102;
	bra.uni 	$L__BB5_129;
$L__BB5_17:
	shr.u32 	%r72, %r173, 13;
	and.b32  	%r73, %r72, 1;
	add.s32 	%r74, %r5, %r73;
	add.s32 	%r75, %r74, -939520001;
	shr.u32 	%r76, %r75, 13;
	or.b32  	%r173, %r76, %r4;
$L__BB5_22:
	cvt.u64.u32 	%rd18, %r173;
$L__BB5_24:
	cvt.u16.u64 	%rs9, %rd168;
	setp.eq.s16 	%p16, %rs9, 1;
	@%p16 bra 	$L__BB5_28;
	setp.eq.s16 	%p17, %rs9, 8;
	@%p17 bra 	$L__BB5_29;
	setp.ne.s16 	%p18, %rs9, 4;
	@%p18 bra 	$L__BB5_30;
	st.u32 	[%rd14], %rd18;
	bra.uni 	$L__BB5_31;
$L__BB5_28:
	st.u8 	[%rd14], %rd18;
	bra.uni 	$L__BB5_31;
$L__BB5_29:
	st.u64 	[%rd14], %rd18;
	bra.uni 	$L__BB5_31;
$L__BB5_30:
	st.u16 	[%rd14], %rd18;
$L__BB5_31:
	add.s64 	%rd80, %rd58, %rd59;
	mul.wide.u32 	%rd81, %r66, %r64;
	add.s64 	%rd170, %rd80, %rd81;
$L__BB5_32:
	mul.wide.u32 	%rd82, %r66, %r64;
	setp.gt.u64 	%p19, %rd82, %rd5;
	@%p19 bra 	$L__BB5_129;
	or.b32  	%r92, %r62, 4;
$L__BB5_34:
	mov.u64 	%rd172, 8;
	setp.eq.s32 	%p20, %r62, 3;
	@%p20 bra 	$L__BB5_39;
	@%p3 bra 	$L__BB5_39;
	setp.ne.s32 	%p22, %r62, 6;
	@%p22 bra 	$L__BB5_38;
	mov.u64 	%rd172, 1;
	bra.uni 	$L__BB5_39;
$L__BB5_38:
	setp.eq.s32 	%p23, %r92, 4;
	selp.b64 	%rd172, 4, 2, %p23;
$L__BB5_39:
	mul.lo.s64 	%rd90, %rd172, %rd170;
	add.s64 	%rd24, %rd90, %rd55;
	add.s64 	%rd91, %rd170, %rd57;
	mul.lo.s64 	%rd92, %rd91, -7046029254386353131;
	add.s64 	%rd93, %rd92, -7046029254386353131;
	shr.u64 	%rd94, %rd93, 30;
	xor.b64  	%rd95, %rd94, %rd93;
	mul.lo.s64 	%rd96, %rd95, -4658895280553007687;
	shr.u64 	%rd97, %rd96, 27;
	xor.b64  	%rd98, %rd97, %rd96;
	mul.lo.s64 	%rd99, %rd98, -7723592293110705685;
	shr.u64 	%rd100, %rd99, 31;
	xor.b64  	%rd25, %rd100, %rd99;
	@%p20 bra 	$L__BB5_51;
	bra.uni 	$L__BB5_40;
$L__BB5_51:
	cvt.rn.f64.s64 	%fd3, %rd25;
	mul.rn.f64 	%fd4, %fd3, 0d3C00000000000000;
	mov.b64 	%rd28, %fd4;
	bra.uni 	$L__BB5_52;
$L__BB5_40:
	setp.eq.s32 	%p25, %r62, 0;
	shr.u64 	%rd101, %rd25, 32;
	cvt.u32.u64 	%r93, %rd101;
	cvt.rn.f32.s32 	%f5, %r93;
	mul.rn.f32 	%f6, %f5, 0f30000000;
	mov.b32 	%r174, %f6;
	@%p25 bra 	$L__BB5_50;
	shr.u32 	%r13, %r174, 16;
	and.b32  	%r14, %r13, 32768;
	and.b32  	%r15, %r174, 2147483647;
	setp.gt.u32 	%p26, %r15, 2139095040;
	@%p26 bra 	$L__BB5_49;
	bra.uni 	$L__BB5_42;
$L__BB5_49:
	setp.eq.s32 	%p30, %r62, 1;
	selp.b32 	%r105, 32256, 32704, %p30;
	or.b32  	%r174, %r14, %r105;
	bra.uni 	$L__BB5_50;
$L__BB5_42:
	setp.eq.s32 	%p27, %r62, 2;
	@%p27 bra 	$L__BB5_48;
	bra.uni 	$L__BB5_43;
$L__BB5_48:
	and.b32  	%r101, %r13, 1;
	add.s32 	%r102, %r15, %r101;
	add.s32 	%r103, %r102, 32767;
	shr.u32 	%r104, %r103, 16;
	or.b32  	%r174, %r104, %r14;
	bra.uni 	$L__BB5_50;
$L__BB5_43:
	setp.gt.u32 	%p28, %r15, 1199566847;
	@%p28 bra 	$L__BB5_47;
	bra.uni 	$L__BB5_44;
$L__BB5_47:
	or.b32  	%r174, %r14, 31744;
	bra.uni 	$L__BB5_50;
$L__BB5_44:
	setp.lt.u32 	%p29, %r15, 947912704;
	@%p29 bra 	$L__BB5_46;
	bra.uni 	$L__BB5_45;
$L__BB5_46:
	mov.b32 	%f7, %r15;
	add.rn.f32 	%f8, %f7, 0f3F000000;
	mov.b32 	%r99, %f8;
	add.s32 	%r100, %r99, -1056964608;
	or.b32  	%r174, %r100, %r14;
	bra.uni 	$L__BB5_50;
$L__BB5_45:
	shr.u32 	%r94, %r174, 13;
	and.b32  	%r95, %r94, 1;
	add.s32 	%r96, %r15, %r95;
	add.s32 	%r97, %r96, -939520001;
	shr.u32 	%r98, %r97, 13;
	or.b32  	%r174, %r98, %r14;
$L__BB5_50:
	cvt.u64.u32 	%rd28, %r174;
$L__BB5_52:
	cvt.u16.u64 	%rs10, %rd172;
	setp.eq.s16 	%p31, %rs10, 1;
	@%p31 bra 	$L__BB5_56;
	setp.eq.s16 	%p32, %rs10, 8;
	@%p32 bra 	$L__BB5_57;
	setp.ne.s16 	%p33, %rs10, 4;
	@%p33 bra 	$L__BB5_58;
	st.u32 	[%rd24], %rd28;
	bra.uni 	$L__BB5_59;
$L__BB5_56:
	st.u8 	[%rd24], %rd28;
	bra.uni 	$L__BB5_59;
$L__BB5_57:
	st.u64 	[%rd24], %rd28;
	bra.uni 	$L__BB5_59;
$L__BB5_58:
	st.u16 	[%rd24], %rd28;
$L__BB5_59:
	add.s64 	%rd29, %rd170, %rd82;
	mov.u64 	%rd174, 8;
	@%p20 bra 	$L__BB5_64;
	@%p3 bra 	$L__BB5_64;
	setp.ne.s32 	%p36, %r62, 6;
	@%p36 bra 	$L__BB5_63;
	mov.u64 	%rd174, 1;
	bra.uni 	$L__BB5_64;
$L__BB5_63:
	setp.eq.s32 	%p37, %r92, 4;
	selp.b64 	%rd174, 4, 2, %p37;
$L__BB5_64:
	mul.lo.s64 	%rd105, %rd174, %rd29;
	add.s64 	%rd32, %rd105, %rd55;
	add.s64 	%rd106, %rd29, %rd57;
	mul.lo.s64 	%rd107, %rd106, -7046029254386353131;
	add.s64 	%rd108, %rd107, -7046029254386353131;
	shr.u64 	%rd109, %rd108, 30;
	xor.b64  	%rd110, %rd109, %rd108;
	mul.lo.s64 	%rd111, %rd110, -4658895280553007687;
	shr.u64 	%rd112, %rd111, 27;
	xor.b64  	%rd113, %rd112, %rd111;
	mul.lo.s64 	%rd114, %rd113, -7723592293110705685;
	shr.u64 	%rd115, %rd114, 31;
	xor.b64  	%rd33, %rd115, %rd114;
	@%p20 bra 	$L__BB5_76;
	bra.uni 	$L__BB5_65;
$L__BB5_76:
	cvt.rn.f64.s64 	%fd5, %rd33;
	mul.rn.f64 	%fd6, %fd5, 0d3C00000000000000;
	mov.b64 	%rd36, %fd6;
	bra.uni 	$L__BB5_77;
$L__BB5_65:
	setp.eq.s32 	%p39, %r62, 0;
	shr.u64 	%rd116, %rd33, 32;
	cvt.u32.u64 	%r109, %rd116;
	cvt.rn.f32.s32 	%f9, %r109;
	mul.rn.f32 	%f10, %f9, 0f30000000;
	mov.b32 	%r175, %f10;
	@%p39 bra 	$L__BB5_75;
	shr.u32 	%r23, %r175, 16;
	and.b32  	%r24, %r23, 32768;
	and.b32  	%r25, %r175, 2147483647;
	setp.gt.u32 	%p40, %r25, 2139095040;
	@%p40 bra 	$L__BB5_74;
	bra.uni 	$L__BB5_67;
$L__BB5_74:
	setp.eq.s32 	%p44, %r62, 1;
	selp.b32 	%r121, 32256, 32704, %p44;
	or.b32  	%r175, %r24, %r121;
	bra.uni 	$L__BB5_75;
$L__BB5_67:
	setp.eq.s32 	%p41, %r62, 2;
	@%p41 bra 	$L__BB5_73;
	bra.uni 	$L__BB5_68;
$L__BB5_73:
	and.b32  	%r117, %r23, 1;
	add.s32 	%r118, %r25, %r117;
	add.s32 	%r119, %r118, 32767;
	shr.u32 	%r120, %r119, 16;
	or.b32  	%r175, %r120, %r24;
	bra.uni 	$L__BB5_75;
$L__BB5_68:
	setp.gt.u32 	%p42, %r25, 1199566847;
	@%p42 bra 	$L__BB5_72;
	bra.uni 	$L__BB5_69;
$L__BB5_72:
	or.b32  	%r175, %r24, 31744;
	bra.uni 	$L__BB5_75;
$L__BB5_69:
	setp.lt.u32 	%p43, %r25, 947912704;
	@%p43 bra 	$L__BB5_71;
	bra.uni 	$L__BB5_70;
$L__BB5_71:
	mov.b32 	%f11, %r25;
	add.rn.f32 	%f12, %f11, 0f3F000000;
	mov.b32 	%r115, %f12;
	add.s32 	%r116, %r115, -1056964608;
	or.b32  	%r175, %r116, %r24;
	bra.uni 	$L__BB5_75;
$L__BB5_70:
	shr.u32 	%r110, %r175, 13;
	and.b32  	%r111, %r110, 1;
	add.s32 	%r112, %r25, %r111;
	add.s32 	%r113, %r112, -939520001;
	shr.u32 	%r114, %r113, 13;
	or.b32  	%r175, %r114, %r24;
$L__BB5_75:
	cvt.u64.u32 	%rd36, %r175;
$L__BB5_77:
	cvt.u16.u64 	%rs11, %rd174;
	setp.eq.s16 	%p45, %rs11, 1;
	@%p45 bra 	$L__BB5_81;
	setp.eq.s16 	%p46, %rs11, 8;
	@%p46 bra 	$L__BB5_82;
	setp.ne.s16 	%p47, %rs11, 4;
	@%p47 bra 	$L__BB5_83;
	st.u32 	[%rd32], %rd36;
	bra.uni 	$L__BB5_84;
$L__BB5_81:
	st.u8 	[%rd32], %rd36;
	bra.uni 	$L__BB5_84;
$L__BB5_82:
	st.u64 	[%rd32], %rd36;
	bra.uni 	$L__BB5_84;
$L__BB5_83:
	st.u16 	[%rd32], %rd36;
$L__BB5_84:
	add.s64 	%rd170, %rd29, %rd82;
	setp.lt.s64 	%p48, %rd170, %rd56;
	@%p48 bra 	$L__BB5_34;
$L__BB5_129:
	ret;
}
.visible .entry kp_scan(
	.param .align 8 .b8 kp_scan_param_0[32]
)
{
	.reg .pred 	%p<84>;
	.reg .b16 	%rs<6>;
	.reg .b32 	%r<41>;
	.reg .b64 	%rd<801>;
	mov.u64 	%rd800, 0;
	ld.param.v2.u32 	{%r20, %r21}, [kp_scan_param_0+24];
	ld.param.u64 	%rd256, [kp_scan_param_0+8];
	ld.param.u64 	%rd255, [kp_scan_param_0];
	mov.u32 	%r22, %ctaid.x;
	cvt.u64.u32 	%rd2, %r22;
	mov.u32 	%r23, %ntid.x;
	cvt.u64.u32 	%rd3, %r23;
	mul.wide.u32 	%rd4, %r22, %r23;
	mov.u32 	%r24, %tid.x;
	cvt.u64.u32 	%rd5, %r24;
	add.s64 	%rd734, %rd4, %rd5;
	setp.ge.s64 	%p1, %rd734, %rd256;
	@%p1 bra 	$L__BB6_132;
	or.b32  	%r25, %r20, 4;
	setp.eq.s32 	%p2, %r25, 4;
	selp.b64 	%rd8, 4, 2, %p2;
	mov.u32 	%r26, %nctaid.x;
	cvt.u64.u32 	%rd9, %r26;
	mul.lo.s64 	%rd10, %rd9, %rd3;
	setp.eq.s32 	%p3, %r20, 1;
	selp.b64 	%rd259, 31744, 32640, %p3;
	setp.eq.s32 	%p4, %r20, 0;
	selp.b64 	%rd260, 2139095040, %rd259, %p4;
	setp.eq.s32 	%p5, %r20, 3;
	selp.b64 	%rd11, 9218868437227405312, %rd260, %p5;
	setp.eq.s32 	%p6, %r20, 5;
	@%p6 bra 	$L__BB6_27;
	setp.ne.s32 	%p7, %r20, 3;
	@%p7 bra 	$L__BB6_43;
	not.b64 	%rd261, %rd734;
	add.s64 	%rd12, %rd256, %rd261;
	or.b64  	%rd262, %rd12, %rd10;
	and.b64  	%rd263, %rd262, -4294967296;
	setp.eq.s64 	%p8, %rd263, 0;
	@%p8 bra 	$L__BB6_5;
	div.u64 	%rd720, %rd12, %rd10;
	bra.uni 	$L__BB6_6;
$L__BB6_27:
	not.b64 	%rd395, %rd734;
	add.s64 	%rd83, %rd256, %rd395;
	or.b64  	%rd396, %rd83, %rd10;
	and.b64  	%rd397, %rd396, -4294967296;
	setp.eq.s64 	%p23, %rd397, 0;
	@%p23 bra 	$L__BB6_29;
	div.u64 	%rd741, %rd83, %rd10;
	bra.uni 	$L__BB6_30;
$L__BB6_43:
	not.b64 	%rd579, %rd734;
	add.s64 	%rd162, %rd256, %rd579;
	or.b64  	%rd580, %rd162, %rd10;
	and.b64  	%rd581, %rd580, -4294967296;
	setp.eq.s64 	%p38, %rd581, 0;
	@%p38 bra 	$L__BB6_45;
	div.u64 	%rd770, %rd162, %rd10;
	bra.uni 	$L__BB6_46;
$L__BB6_5:
	cvt.u32.u64 	%r27, %rd10;
	cvt.u32.u64 	%r28, %rd12;
	div.u32 	%r29, %r28, %r27;
	cvt.u64.u32 	%rd720, %r29;
$L__BB6_6:
	add.s64 	%rd16, %rd720, 1;
	and.b64  	%rd739, %rd16, 3;
	setp.lt.u64 	%p9, %rd720, 3;
	mov.u64 	%rd800, 0;
	@%p9 bra 	$L__BB6_21;
	sub.s64 	%rd728, %rd16, %rd739;
	shl.b64 	%rd267, %rd5, 3;
	shl.b64 	%rd268, %rd4, 3;
	add.s64 	%rd19, %rd268, %rd267;
	shl.b64 	%rd20, %rd10, 5;
	add.s64 	%rd269, %rd9, %rd2;
	mul.lo.s64 	%rd270, %rd269, %rd3;
	shl.b64 	%rd271, %rd270, 3;
	add.s64 	%rd21, %rd271, %rd267;
	shl.b64 	%rd272, %rd9, 1;
	add.s64 	%rd273, %rd272, %rd2;
	mul.lo.s64 	%rd274, %rd273, %rd3;
	shl.b64 	%rd275, %rd274, 3;
	add.s64 	%rd22, %rd275, %rd267;
	mul.lo.s64 	%rd276, %rd9, 3;
	add.s64 	%rd277, %rd276, %rd2;
	mul.lo.s64 	%rd278, %rd277, %rd3;
	shl.b64 	%rd279, %rd278, 3;
	add.s64 	%rd23, %rd279, %rd267;
	mul.lo.s64 	%rd280, %rd278, 7046029254386353131;
	mov.u64 	%rd281, -7046029254386353131;
	sub.s64 	%rd282, %rd281, %rd280;
	mul.lo.s64 	%rd283, %rd5, 7046029254386353131;
	sub.s64 	%rd724, %rd282, %rd283;
	mul.lo.s64 	%rd25, %rd10, 8709371129873690708;
	mul.lo.s64 	%rd284, %rd274, 7046029254386353131;
	sub.s64 	%rd285, %rd281, %rd284;
	sub.s64 	%rd723, %rd285, %rd283;
	mul.lo.s64 	%rd286, %rd270, 7046029254386353131;
	sub.s64 	%rd287, %rd281, %rd286;
	sub.s64 	%rd722, %rd287, %rd283;
	mul.lo.s64 	%rd288, %rd4, 7046029254386353131;
	sub.s64 	%rd289, %rd281, %rd288;
	sub.s64 	%rd721, %rd289, %rd283;
	mov.u64 	%rd725, %rd255;
$L__BB6_8:
	add.s64 	%rd290, %rd19, %rd725;
	ld.u64 	%rd37, [%rd290];
	setp.eq.s32 	%p10, %r21, 0;
	@%p10 bra 	$L__BB6_10;
	and.b64  	%rd291, %rd37, %rd11;
	setp.eq.s64 	%p11, %rd291, %rd11;
	selp.u64 	%rd729, 1, 0, %p11;
	bra.uni 	$L__BB6_11;
$L__BB6_10:
	shr.u64 	%rd292, %rd721, 30;
	xor.b64  	%rd293, %rd292, %rd721;
	mul.lo.s64 	%rd294, %rd293, -4658895280553007687;
	shr.u64 	%rd295, %rd294, 27;
	xor.b64  	%rd296, %rd295, %rd294;
	mul.lo.s64 	%rd297, %rd296, -7723592293110705685;
	shr.u64 	%rd298, %rd297, 31;
	xor.b64  	%rd299, %rd298, %rd297;
	xor.b64  	%rd300, %rd299, %rd37;
	mul.lo.s64 	%rd301, %rd300, -7046029254386353131;
	add.s64 	%rd302, %rd301, -7046029254386353131;
	shr.u64 	%rd303, %rd302, 30;
	xor.b64  	%rd304, %rd303, %rd302;
	mul.lo.s64 	%rd305, %rd304, -4658895280553007687;
	shr.u64 	%rd306, %rd305, 27;
	xor.b64  	%rd307, %rd306, %rd305;
	mul.lo.s64 	%rd308, %rd307, -7723592293110705685;
	shr.u64 	%rd309, %rd308, 31;
	xor.b64  	%rd729, %rd309, %rd308;
$L__BB6_11:
	add.s64 	%rd41, %rd729, %rd800;
	add.s64 	%rd310, %rd21, %rd725;
	ld.u64 	%rd42, [%rd310];
	@%p10 bra 	$L__BB6_13;
	and.b64  	%rd311, %rd42, %rd11;
	setp.eq.s64 	%p13, %rd311, %rd11;
	selp.u64 	%rd730, 1, 0, %p13;
	bra.uni 	$L__BB6_14;
$L__BB6_13:
	shr.u64 	%rd312, %rd722, 30;
	xor.b64  	%rd313, %rd312, %rd722;
	mul.lo.s64 	%rd314, %rd313, -4658895280553007687;
	shr.u64 	%rd315, %rd314, 27;
	xor.b64  	%rd316, %rd315, %rd314;
	mul.lo.s64 	%rd317, %rd316, -7723592293110705685;
	shr.u64 	%rd318, %rd317, 31;
	xor.b64  	%rd319, %rd318, %rd317;
	xor.b64  	%rd320, %rd319, %rd42;
	mul.lo.s64 	%rd321, %rd320, -7046029254386353131;
	add.s64 	%rd322, %rd321, -7046029254386353131;
	shr.u64 	%rd323, %rd322, 30;
	xor.b64  	%rd324, %rd323, %rd322;
	mul.lo.s64 	%rd325, %rd324, -4658895280553007687;
	shr.u64 	%rd326, %rd325, 27;
	xor.b64  	%rd327, %rd326, %rd325;
	mul.lo.s64 	%rd328, %rd327, -7723592293110705685;
	shr.u64 	%rd329, %rd328, 31;
	xor.b64  	%rd730, %rd329, %rd328;
$L__BB6_14:
	add.s64 	%rd46, %rd730, %rd41;
	add.s64 	%rd330, %rd22, %rd725;
	ld.u64 	%rd47, [%rd330];
	@%p10 bra 	$L__BB6_16;
	and.b64  	%rd331, %rd47, %rd11;
	setp.eq.s64 	%p15, %rd331, %rd11;
	selp.u64 	%rd731, 1, 0, %p15;
	bra.uni 	$L__BB6_17;
$L__BB6_16:
	shr.u64 	%rd332, %rd723, 30;
	xor.b64  	%rd333, %rd332, %rd723;
	mul.lo.s64 	%rd334, %rd333, -4658895280553007687;
	shr.u64 	%rd335, %rd334, 27;
	xor.b64  	%rd336, %rd335, %rd334;
	mul.lo.s64 	%rd337, %rd336, -7723592293110705685;
	shr.u64 	%rd338, %rd337, 31;
	xor.b64  	%rd339, %rd338, %rd337;
	xor.b64  	%rd340, %rd339, %rd47;
	mul.lo.s64 	%rd341, %rd340, -7046029254386353131;
	add.s64 	%rd342, %rd341, -7046029254386353131;
	shr.u64 	%rd343, %rd342, 30;
	xor.b64  	%rd344, %rd343, %rd342;
	mul.lo.s64 	%rd345, %rd344, -4658895280553007687;
	shr.u64 	%rd346, %rd345, 27;
	xor.b64  	%rd347, %rd346, %rd345;
	mul.lo.s64 	%rd348, %rd347, -7723592293110705685;
	shr.u64 	%rd349, %rd348, 31;
	xor.b64  	%rd731, %rd349, %rd348;
$L__BB6_17:
	add.s64 	%rd51, %rd731, %rd46;
	add.s64 	%rd350, %rd23, %rd725;
	ld.u64 	%rd52, [%rd350];
	@%p10 bra 	$L__BB6_19;
	and.b64  	%rd351, %rd52, %rd11;
	setp.eq.s64 	%p17, %rd351, %rd11;
	selp.u64 	%rd732, 1, 0, %p17;
	bra.uni 	$L__BB6_20;
$L__BB6_19:
	shr.u64 	%rd352, %rd724, 30;
	xor.b64  	%rd353, %rd352, %rd724;
	mul.lo.s64 	%rd354, %rd353, -4658895280553007687;
	shr.u64 	%rd355, %rd354, 27;
	xor.b64  	%rd356, %rd355, %rd354;
	mul.lo.s64 	%rd357, %rd356, -7723592293110705685;
	shr.u64 	%rd358, %rd357, 31;
	xor.b64  	%rd359, %rd358, %rd357;
	xor.b64  	%rd360, %rd359, %rd52;
	mul.lo.s64 	%rd361, %rd360, -7046029254386353131;
	add.s64 	%rd362, %rd361, -7046029254386353131;
	shr.u64 	%rd363, %rd362, 30;
	xor.b64  	%rd364, %rd363, %rd362;
	mul.lo.s64 	%rd365, %rd364, -4658895280553007687;
	shr.u64 	%rd366, %rd365, 27;
	xor.b64  	%rd367, %rd366, %rd365;
	mul.lo.s64 	%rd368, %rd367, -7723592293110705685;
	shr.u64 	%rd369, %rd368, 31;
	xor.b64  	%rd732, %rd369, %rd368;
$L__BB6_20:
	add.s64 	%rd800, %rd732, %rd51;
	add.s64 	%rd370, %rd734, %rd10;
	add.s64 	%rd371, %rd370, %rd10;
	add.s64 	%rd372, %rd371, %rd10;
	add.s64 	%rd734, %rd372, %rd10;
	add.s64 	%rd725, %rd725, %rd20;
	add.s64 	%rd724, %rd724, %rd25;
	add.s64 	%rd723, %rd723, %rd25;
	add.s64 	%rd722, %rd722, %rd25;
	add.s64 	%rd721, %rd721, %rd25;
	add.s64 	%rd728, %rd728, -4;
	setp.ne.s64 	%p18, %rd728, 0;
	@%p18 bra 	$L__BB6_8;
$L__BB6_21:
	setp.eq.s64 	%p19, %rd739, 0;
	@%p19 bra 	$L__BB6_132;
	shl.b64 	%rd373, %rd734, 3;
	add.s64 	%rd737, %rd255, %rd373;
	shl.b64 	%rd68, %rd10, 3;
	mul.lo.s64 	%rd374, %rd734, 7046029254386353131;
	mov.u64 	%rd375, -7046029254386353131;
	sub.s64 	%rd736, %rd375, %rd374;
	mul.lo.s64 	%rd70, %rd10, 7046029254386353131;
$L__BB6_23:
	.pragma "nounroll";
	ld.u64 	%rd75, [%rd737];
	setp.eq.s32 	%p20, %r21, 0;
	@%p20 bra 	$L__BB6_25;
	and.b64  	%rd376, %rd75, %rd11;
	setp.eq.s64 	%p21, %rd376, %rd11;
	selp.u64 	%rd740, 1, 0, %p21;
	bra.uni 	$L__BB6_26;
$L__BB6_25:
	shr.u64 	%rd377, %rd736, 30;
	xor.b64  	%rd378, %rd377, %rd736;
	mul.lo.s64 	%rd379, %rd378, -4658895280553007687;
	shr.u64 	%rd380, %rd379, 27;
	xor.b64  	%rd381, %rd380, %rd379;
	mul.lo.s64 	%rd382, %rd381, -7723592293110705685;
	shr.u64 	%rd383, %rd382, 31;
	xor.b64  	%rd384, %rd383, %rd382;
	xor.b64  	%rd385, %rd384, %rd75;
	mul.lo.s64 	%rd386, %rd385, -7046029254386353131;
	add.s64 	%rd387, %rd386, -7046029254386353131;
	shr.u64 	%rd388, %rd387, 30;
	xor.b64  	%rd389, %rd388, %rd387;
	mul.lo.s64 	%rd390, %rd389, -4658895280553007687;
	shr.u64 	%rd391, %rd390, 27;
	xor.b64  	%rd392, %rd391, %rd390;
	mul.lo.s64 	%rd393, %rd392, -7723592293110705685;
	shr.u64 	%rd394, %rd393, 31;
	xor.b64  	%rd740, %rd394, %rd393;
$L__BB6_26:
	add.s64 	%rd800, %rd740, %rd800;
	add.s64 	%rd737, %rd737, %rd68;
	sub.s64 	%rd736, %rd736, %rd70;
	add.s64 	%rd739, %rd739, -1;
	setp.eq.s64 	%p22, %rd739, 0;
	@%p22 bra 	$L__BB6_132;
	bra.uni 	$L__BB6_23;
$L__BB6_29:
	cvt.u32.u64 	%r30, %rd10;
	cvt.u32.u64 	%r31, %rd83;
	div.u32 	%r32, %r31, %r30;
	cvt.u64.u32 	%rd741, %r32;
$L__BB6_30:
	add.s64 	%rd87, %rd741, 1;
	and.b64  	%rd754, %rd87, 3;
	setp.eq.s32 	%p24, %r21, 0;
	@%p24 bra 	$L__BB6_37;
	setp.lt.u64 	%p25, %rd741, 3;
	mov.u64 	%rd800, 0;
	@%p25 bra 	$L__BB6_34;
	sub.s64 	%rd748, %rd87, %rd754;
	shl.b64 	%rd401, %rd4, 3;
	add.s64 	%rd402, %rd255, %rd401;
	shl.b64 	%rd403, %rd5, 3;
	add.s64 	%rd745, %rd402, %rd403;
	shl.b64 	%rd91, %rd10, 5;
	add.s64 	%rd404, %rd9, %rd2;
	mul.lo.s64 	%rd405, %rd404, %rd3;
	shl.b64 	%rd406, %rd405, 3;
	add.s64 	%rd407, %rd255, %rd406;
	add.s64 	%rd744, %rd407, %rd403;
	shl.b64 	%rd408, %rd9, 1;
	add.s64 	%rd409, %rd408, %rd2;
	mul.lo.s64 	%rd410, %rd409, %rd3;
	shl.b64 	%rd411, %rd410, 3;
	add.s64 	%rd412, %rd255, %rd411;
	add.s64 	%rd743, %rd412, %rd403;
	mul.lo.s64 	%rd413, %rd9, 3;
	add.s64 	%rd414, %rd413, %rd2;
	mul.lo.s64 	%rd415, %rd414, %rd3;
	shl.b64 	%rd416, %rd415, 3;
	add.s64 	%rd417, %rd255, %rd416;
	add.s64 	%rd742, %rd417, %rd403;
$L__BB6_33:
	ld.u64 	%rd418, [%rd745];
	and.b64  	%rd419, %rd418, %rd11;
	setp.eq.s64 	%p26, %rd419, %rd11;
	selp.u64 	%rd420, 1, 0, %p26;
	add.s64 	%rd421, %rd800, %rd420;
	ld.u64 	%rd422, [%rd744];
	and.b64  	%rd423, %rd422, %rd11;
	setp.eq.s64 	%p27, %rd423, %rd11;
	selp.u64 	%rd424, 1, 0, %p27;
	add.s64 	%rd425, %rd421, %rd424;
	add.s64 	%rd426, %rd734, %rd10;
	add.s64 	%rd427, %rd426, %rd10;
	ld.u64 	%rd428, [%rd743];
	and.b64  	%rd429, %rd428, %rd11;
	setp.eq.s64 	%p28, %rd429, %rd11;
	selp.u64 	%rd430, 1, 0, %p28;
	add.s64 	%rd431, %rd425, %rd430;
	add.s64 	%rd432, %rd427, %rd10;
	ld.u64 	%rd433, [%rd742];
	and.b64  	%rd434, %rd433, %rd11;
	setp.eq.s64 	%p29, %rd434, %rd11;
	selp.u64 	%rd435, 1, 0, %p29;
	add.s64 	%rd800, %rd431, %rd435;
	add.s64 	%rd734, %rd432, %rd10;
	add.s64 	%rd745, %rd745, %rd91;
	add.s64 	%rd744, %rd744, %rd91;
	add.s64 	%rd743, %rd743, %rd91;
	add.s64 	%rd742, %rd742, %rd91;
	add.s64 	%rd748, %rd748, -4;
	setp.ne.s64 	%p30, %rd748, 0;
	@%p30 bra 	$L__BB6_33;
$L__BB6_34:
	setp.eq.s64 	%p31, %rd754, 0;
	@%p31 bra 	$L__BB6_132;
	shl.b64 	%rd436, %rd734, 3;
	add.s64 	%rd752, %rd255, %rd436;
	shl.b64 	%rd113, %rd10, 3;
$L__BB6_36:
	.pragma "nounroll";
	ld.u64 	%rd437, [%rd752];
	and.b64  	%rd438, %rd437, %rd11;
	setp.eq.s64 	%p32, %rd438, %rd11;
	selp.u64 	%rd439, 1, 0, %p32;
	add.s64 	%rd800, %rd800, %rd439;
	add.s64 	%rd752, %rd752, %rd113;
	add.s64 	%rd754, %rd754, -1;
	setp.eq.s64 	%p33, %rd754, 0;
	@%p33 bra 	$L__BB6_132;
	bra.uni 	$L__BB6_36;
$L__BB6_45:
	cvt.u32.u64 	%r33, %rd10;
	cvt.u32.u64 	%r34, %rd162;
	div.u32 	%r35, %r34, %r33;
	cvt.u64.u32 	%rd770, %r35;
$L__BB6_46:
	add.s64 	%rd166, %rd770, 1;
	and.b64  	%rd796, %rd166, 3;
	setp.lt.u64 	%p39, %rd770, 3;
	mov.u64 	%rd800, 0;
	@%p39 bra 	$L__BB6_113;
	sub.s64 	%rd777, %rd166, %rd796;
	mul.lo.s64 	%rd585, %rd4, 7046029254386353131;
	mov.u64 	%rd586, -7046029254386353131;
	sub.s64 	%rd169, %rd586, %rd585;
	mul.lo.s64 	%rd774, %rd5, -7046029254386353131;
	mul.lo.s64 	%rd171, %rd10, 8709371129873690708;
	mul.lo.s64 	%rd587, %rd9, 3;
	add.s64 	%rd588, %rd587, %rd2;
	mul.lo.s64 	%rd589, %rd588, %rd3;
	mul.lo.s64 	%rd590, %rd589, 7046029254386353131;
	sub.s64 	%rd172, %rd586, %rd590;
	add.s64 	%rd773, %rd589, %rd5;
	shl.b64 	%rd174, %rd10, 2;
	shl.b64 	%rd591, %rd9, 1;
	add.s64 	%rd592, %rd591, %rd2;
	mul.lo.s64 	%rd593, %rd592, %rd3;
	mul.lo.s64 	%rd594, %rd593, 7046029254386353131;
	sub.s64 	%rd175, %rd586, %rd594;
	add.s64 	%rd772, %rd593, %rd5;
	add.s64 	%rd595, %rd9, %rd2;
	mul.lo.s64 	%rd596, %rd595, %rd3;
	mul.lo.s64 	%rd597, %rd596, 7046029254386353131;
	sub.s64 	%rd177, %rd586, %rd597;
	add.s64 	%rd771, %rd596, %rd5;
$L__BB6_48:
	mov.u64 	%rd778, 8;
	@%p5 bra 	$L__BB6_53;
	@%p6 bra 	$L__BB6_53;
	setp.ne.s32 	%p42, %r20, 6;
	@%p42 bra 	$L__BB6_52;
	mov.u64 	%rd778, 1;
	bra.uni 	$L__BB6_53;
$L__BB6_52:
	mov.u64 	%rd778, %rd8;
$L__BB6_53:
	mul.lo.s64 	%rd600, %rd778, %rd734;
	add.s64 	%rd187, %rd600, %rd255;
	cvt.u16.u64 	%rs1, %rd778;
	setp.eq.s16 	%p43, %rs1, 1;
	@%p43 bra 	$L__BB6_57;
	setp.eq.s16 	%p44, %rs1, 8;
	@%p44 bra 	$L__BB6_58;
	setp.ne.s16 	%p45, %rs1, 4;
	@%p45 bra 	$L__BB6_59;
	ld.u32 	%r36, [%rd187];
	bra.uni 	$L__BB6_60;
$L__BB6_57:
	ld.u8 	%rd779, [%rd187];
	bra.uni 	$L__BB6_61;
$L__BB6_58:
	ld.u64 	%rd779, [%rd187];
	bra.uni 	$L__BB6_61;
$L__BB6_59:
	ld.u16 	%r36, [%rd187];
$L__BB6_60:
	cvt.u64.u32 	%rd779, %r36;
$L__BB6_61:
	setp.eq.s32 	%p46, %r21, 0;
	@%p46 bra 	$L__BB6_63;
	and.b64  	%rd601, %rd779, %rd11;
	setp.eq.s64 	%p47, %rd601, %rd11;
	selp.u64 	%rd780, 1, 0, %p47;
	bra.uni 	$L__BB6_64;
$L__BB6_63:
	add.s64 	%rd602, %rd169, %rd774;
	shr.u64 	%rd603, %rd602, 30;
	xor.b64  	%rd604, %rd603, %rd602;
	mul.lo.s64 	%rd605, %rd604, -4658895280553007687;
	shr.u64 	%rd606, %rd605, 27;
	xor.b64  	%rd607, %rd606, %rd605;
	mul.lo.s64 	%rd608, %rd607, -7723592293110705685;
	shr.u64 	%rd609, %rd608, 31;
	xor.b64  	%rd610, %rd609, %rd608;
	xor.b64  	%rd611, %rd610, %rd779;
	mul.lo.s64 	%rd612, %rd611, -7046029254386353131;
	add.s64 	%rd613, %rd612, -7046029254386353131;
	shr.u64 	%rd614, %rd613, 30;
	xor.b64  	%rd615, %rd614, %rd613;
	mul.lo.s64 	%rd616, %rd615, -4658895280553007687;
	shr.u64 	%rd617, %rd616, 27;
	xor.b64  	%rd618, %rd617, %rd616;
	mul.lo.s64 	%rd619, %rd618, -7723592293110705685;
	shr.u64 	%rd620, %rd619, 31;
	xor.b64  	%rd780, %rd620, %rd619;
$L__BB6_64:
	add.s64 	%rd195, %rd780, %rd800;
	mov.u64 	%rd781, 8;
	@%p5 bra 	$L__BB6_69;
	@%p6 bra 	$L__BB6_69;
	setp.ne.s32 	%p50, %r20, 6;
	@%p50 bra 	$L__BB6_68;
	mov.u64 	%rd781, 1;
	bra.uni 	$L__BB6_69;
$L__BB6_68:
	mov.u64 	%rd781, %rd8;
$L__BB6_69:
	mul.lo.s64 	%rd623, %rd781, %rd771;
	add.s64 	%rd197, %rd623, %rd255;
	cvt.u16.u64 	%rs2, %rd781;
	setp.eq.s16 	%p51, %rs2, 1;
	@%p51 bra 	$L__BB6_73;
	setp.eq.s16 	%p52, %rs2, 8;
	@%p52 bra 	$L__BB6_74;
	setp.ne.s16 	%p53, %rs2, 4;
	@%p53 bra 	$L__BB6_75;
	ld.u32 	%r37, [%rd197];
	bra.uni 	$L__BB6_76;
$L__BB6_73:
	ld.u8 	%rd782, [%rd197];
	bra.uni 	$L__BB6_77;
$L__BB6_74:
	ld.u64 	%rd782, [%rd197];
	bra.uni 	$L__BB6_77;
$L__BB6_75:
	ld.u16 	%r37, [%rd197];
$L__BB6_76:
	cvt.u64.u32 	%rd782, %r37;
$L__BB6_77:
	@%p46 bra 	$L__BB6_79;
	and.b64  	%rd624, %rd782, %rd11;
	setp.eq.s64 	%p55, %rd624, %rd11;
	selp.u64 	%rd783, 1, 0, %p55;
	bra.uni 	$L__BB6_80;
$L__BB6_79:
	add.s64 	%rd625, %rd177, %rd774;
	shr.u64 	%rd626, %rd625, 30;
	xor.b64  	%rd627, %rd626, %rd625;
	mul.lo.s64 	%rd628, %rd627, -4658895280553007687;
	shr.u64 	%rd629, %rd628, 27;
	xor.b64  	%rd630, %rd629, %rd628;
	mul.lo.s64 	%rd631, %rd630, -7723592293110705685;
	shr.u64 	%rd632, %rd631, 31;
	xor.b64  	%rd633, %rd632, %rd631;
	xor.b64  	%rd634, %rd633, %rd782;
	mul.lo.s64 	%rd635, %rd634, -7046029254386353131;
	add.s64 	%rd636, %rd635, -7046029254386353131;
	shr.u64 	%rd637, %rd636, 30;
	xor.b64  	%rd638, %rd637, %rd636;
	mul.lo.s64 	%rd639, %rd638, -4658895280553007687;
	shr.u64 	%rd640, %rd639, 27;
	xor.b64  	%rd641, %rd640, %rd639;
	mul.lo.s64 	%rd642, %rd641, -7723592293110705685;
	shr.u64 	%rd643, %rd642, 31;
	xor.b64  	%rd783, %rd643, %rd642;
$L__BB6_80:
	add.s64 	%rd205, %rd783, %rd195;
	mov.u64 	%rd784, 8;
	@%p5 bra 	$L__BB6_85;
	@%p6 bra 	$L__BB6_85;
	setp.ne.s32 	%p58, %r20, 6;
	@%p58 bra 	$L__BB6_84;
	mov.u64 	%rd784, 1;
	bra.uni 	$L__BB6_85;
$L__BB6_84:
	mov.u64 	%rd784, %rd8;
$L__BB6_85:
	mul.lo.s64 	%rd646, %rd784, %rd772;
	add.s64 	%rd207, %rd646, %rd255;
	cvt.u16.u64 	%rs3, %rd784;
	setp.eq.s16 	%p59, %rs3, 1;
	@%p59 bra 	$L__BB6_89;
	setp.eq.s16 	%p60, %rs3, 8;
	@%p60 bra 	$L__BB6_90;
	setp.ne.s16 	%p61, %rs3, 4;
	@%p61 bra 	$L__BB6_91;
	ld.u32 	%r38, [%rd207];
	bra.uni 	$L__BB6_92;
$L__BB6_89:
	ld.u8 	%rd785, [%rd207];
	bra.uni 	$L__BB6_93;
$L__BB6_90:
	ld.u64 	%rd785, [%rd207];
	bra.uni 	$L__BB6_93;
$L__BB6_91:
	ld.u16 	%r38, [%rd207];
$L__BB6_92:
	cvt.u64.u32 	%rd785, %r38;
$L__BB6_93:
	@%p46 bra 	$L__BB6_95;
	and.b64  	%rd647, %rd785, %rd11;
	setp.eq.s64 	%p63, %rd647, %rd11;
	selp.u64 	%rd786, 1, 0, %p63;
	bra.uni 	$L__BB6_96;
$L__BB6_95:
	add.s64 	%rd648, %rd175, %rd774;
	shr.u64 	%rd649, %rd648, 30;
	xor.b64  	%rd650, %rd649, %rd648;
	mul.lo.s64 	%rd651, %rd650, -4658895280553007687;
	shr.u64 	%rd652, %rd651, 27;
	xor.b64  	%rd653, %rd652, %rd651;
	mul.lo.s64 	%rd654, %rd653, -7723592293110705685;
	shr.u64 	%rd655, %rd654, 31;
	xor.b64  	%rd656, %rd655, %rd654;
	xor.b64  	%rd657, %rd656, %rd785;
	mul.lo.s64 	%rd658, %rd657, -7046029254386353131;
	add.s64 	%rd659, %rd658, -7046029254386353131;
	shr.u64 	%rd660, %rd659, 30;
	xor.b64  	%rd661, %rd660, %rd659;
	mul.lo.s64 	%rd662, %rd661, -4658895280553007687;
	shr.u64 	%rd663, %rd662, 27;
	xor.b64  	%rd664, %rd663, %rd662;
	mul.lo.s64 	%rd665, %rd664, -7723592293110705685;
	shr.u64 	%rd666, %rd665, 31;
	xor.b64  	%rd786, %rd666, %rd665;
$L__BB6_96:
	add.s64 	%rd215, %rd786, %rd205;
	mov.u64 	%rd787, 8;
	@%p5 bra 	$L__BB6_101;
	@%p6 bra 	$L__BB6_101;
	setp.ne.s32 	%p66, %r20, 6;
	@%p66 bra 	$L__BB6_100;
	mov.u64 	%rd787, 1;
	bra.uni 	$L__BB6_101;
$L__BB6_100:
	mov.u64 	%rd787, %rd8;
$L__BB6_101:
	mul.lo.s64 	%rd669, %rd787, %rd773;
	add.s64 	%rd217, %rd669, %rd255;
	cvt.u16.u64 	%rs4, %rd787;
	setp.eq.s16 	%p67, %rs4, 1;
	@%p67 bra 	$L__BB6_105;
	setp.eq.s16 	%p68, %rs4, 8;
	@%p68 bra 	$L__BB6_106;
	setp.ne.s16 	%p69, %rs4, 4;
	@%p69 bra 	$L__BB6_107;
	ld.u32 	%r39, [%rd217];
	bra.uni 	$L__BB6_108;
$L__BB6_105:
	ld.u8 	%rd788, [%rd217];
	bra.uni 	$L__BB6_109;
$L__BB6_106:
	ld.u64 	%rd788, [%rd217];
	bra.uni 	$L__BB6_109;
$L__BB6_107:
	ld.u16 	%r39, [%rd217];
$L__BB6_108:
	cvt.u64.u32 	%rd788, %r39;
$L__BB6_109:
	@%p46 bra 	$L__BB6_111;
	and.b64  	%rd670, %rd788, %rd11;
	setp.eq.s64 	%p71, %rd670, %rd11;
	selp.u64 	%rd789, 1, 0, %p71;
	bra.uni 	$L__BB6_112;
$L__BB6_111:
	add.s64 	%rd671, %rd172, %rd774;
	shr.u64 	%rd672, %rd671, 30;
	xor.b64  	%rd673, %rd672, %rd671;
	mul.lo.s64 	%rd674, %rd673, -4658895280553007687;
	shr.u64 	%rd675, %rd674, 27;
	xor.b64  	%rd676, %rd675, %rd674;
	mul.lo.s64 	%rd677, %rd676, -7723592293110705685;
	shr.u64 	%rd678, %rd677, 31;
	xor.b64  	%rd679, %rd678, %rd677;
	xor.b64  	%rd680, %rd679, %rd788;
	mul.lo.s64 	%rd681, %rd680, -7046029254386353131;
	add.s64 	%rd682, %rd681, -7046029254386353131;
	shr.u64 	%rd683, %rd682, 30;
	xor.b64  	%rd684, %rd683, %rd682;
	mul.lo.s64 	%rd685, %rd684, -4658895280553007687;
	shr.u64 	%rd686, %rd685, 27;
	xor.b64  	%rd687, %rd686, %rd685;
	mul.lo.s64 	%rd688, %rd687, -7723592293110705685;
	shr.u64 	%rd689, %rd688, 31;
	xor.b64  	%rd789, %rd689, %rd688;
$L__BB6_112:
	add.s64 	%rd800, %rd789, %rd215;
	add.s64 	%rd690, %rd734, %rd10;
	add.s64 	%rd691, %rd690, %rd10;
	add.s64 	%rd692, %rd691, %rd10;
	add.s64 	%rd734, %rd692, %rd10;
	add.s64 	%rd774, %rd774, %rd171;
	add.s64 	%rd773, %rd773, %rd174;
	add.s64 	%rd772, %rd772, %rd174;
	add.s64 	%rd771, %rd771, %rd174;
	add.s64 	%rd777, %rd777, -4;
	setp.ne.s64 	%p72, %rd777, 0;
	@%p72 bra 	$L__BB6_48;
$L__BB6_113:
	setp.eq.s64 	%p73, %rd796, 0;
	@%p73 bra 	$L__BB6_132;
	mul.lo.s64 	%rd693, %rd734, 7046029254386353131;
	mov.u64 	%rd694, -7046029254386353131;
	sub.s64 	%rd793, %rd694, %rd693;
	mul.lo.s64 	%rd236, %rd10, 7046029254386353131;
$L__BB6_115:
	.pragma "nounroll";
	mov.u64 	%rd797, 8;
	@%p5 bra 	$L__BB6_120;
	@%p6 bra 	$L__BB6_120;
	setp.ne.s32 	%p76, %r20, 6;
	@%p76 bra 	$L__BB6_119;
	mov.u64 	%rd797, 1;
	bra.uni 	$L__BB6_120;
$L__BB6_119:
	mov.u64 	%rd797, %rd8;
$L__BB6_120:
	mul.lo.s64 	%rd697, %rd797, %rd734;
	add.s64 	%rd242, %rd697, %rd255;
	cvt.u16.u64 	%rs5, %rd797;
	setp.eq.s16 	%p77, %rs5, 1;
	@%p77 bra 	$L__BB6_124;
	setp.eq.s16 	%p78, %rs5, 8;
	@%p78 bra 	$L__BB6_125;
	setp.ne.s16 	%p79, %rs5, 4;
	@%p79 bra 	$L__BB6_126;
	ld.u32 	%r40, [%rd242];
	bra.uni 	$L__BB6_127;
$L__BB6_124:
	ld.u8 	%rd798, [%rd242];
	bra.uni 	$L__BB6_128;
$L__BB6_125:
	ld.u64 	%rd798, [%rd242];
	bra.uni 	$L__BB6_128;
$L__BB6_126:
	ld.u16 	%r40, [%rd242];
$L__BB6_127:
	cvt.u64.u32 	%rd798, %r40;
$L__BB6_128:
	setp.eq.s32 	%p80, %r21, 0;
	@%p80 bra 	$L__BB6_130;
	and.b64  	%rd698, %rd798, %rd11;
	setp.eq.s64 	%p81, %rd698, %rd11;
	selp.u64 	%rd799, 1, 0, %p81;
	bra.uni 	$L__BB6_131;
$L__BB6_130:
	shr.u64 	%rd699, %rd793, 30;
	xor.b64  	%rd700, %rd699, %rd793;
	mul.lo.s64 	%rd701, %rd700, -4658895280553007687;
	shr.u64 	%rd702, %rd701, 27;
	xor.b64  	%rd703, %rd702, %rd701;
	mul.lo.s64 	%rd704, %rd703, -7723592293110705685;
	shr.u64 	%rd705, %rd704, 31;
	xor.b64  	%rd706, %rd705, %rd704;
	xor.b64  	%rd707, %rd706, %rd798;
	mul.lo.s64 	%rd708, %rd707, -7046029254386353131;
	add.s64 	%rd709, %rd708, -7046029254386353131;
	shr.u64 	%rd710, %rd709, 30;
	xor.b64  	%rd711, %rd710, %rd709;
	mul.lo.s64 	%rd712, %rd711, -4658895280553007687;
	shr.u64 	%rd713, %rd712, 27;
	xor.b64  	%rd714, %rd713, %rd712;
	mul.lo.s64 	%rd715, %rd714, -7723592293110705685;
	shr.u64 	%rd716, %rd715, 31;
	xor.b64  	%rd799, %rd716, %rd715;
$L__BB6_131:
	add.s64 	%rd800, %rd799, %rd800;
	add.s64 	%rd734, %rd734, %rd10;
	sub.s64 	%rd793, %rd793, %rd236;
	add.s64 	%rd796, %rd796, -1;
	setp.ne.s64 	%p82, %rd796, 0;
	@%p82 bra 	$L__BB6_115;
	bra.uni 	$L__BB6_132;
$L__BB6_37:
	setp.lt.u64 	%p34, %rd741, 3;
	mov.u64 	%rd800, 0;
	@%p34 bra 	$L__BB6_40;
	sub.s64 	%rd762, %rd87, %rd754;
	shl.b64 	%rd443, %rd5, 3;
	shl.b64 	%rd444, %rd4, 3;
	add.s64 	%rd121, %rd444, %rd443;
	shl.b64 	%rd122, %rd10, 5;
	add.s64 	%rd445, %rd9, %rd2;
	mul.lo.s64 	%rd446, %rd445, %rd3;
	shl.b64 	%rd447, %rd446, 3;
	add.s64 	%rd123, %rd447, %rd443;
	shl.b64 	%rd448, %rd9, 1;
	add.s64 	%rd449, %rd448, %rd2;
	mul.lo.s64 	%rd450, %rd449, %rd3;
	shl.b64 	%rd451, %rd450, 3;
	add.s64 	%rd124, %rd451, %rd443;
	mul.lo.s64 	%rd452, %rd9, 3;
	add.s64 	%rd453, %rd452, %rd2;
	mul.lo.s64 	%rd454, %rd453, %rd3;
	shl.b64 	%rd455, %rd454, 3;
	add.s64 	%rd125, %rd455, %rd443;
	mul.lo.s64 	%rd456, %rd454, 7046029254386353131;
	mov.u64 	%rd457, -7046029254386353131;
	sub.s64 	%rd458, %rd457, %rd456;
	mul.lo.s64 	%rd459, %rd5, 7046029254386353131;
	sub.s64 	%rd758, %rd458, %rd459;
	mul.lo.s64 	%rd127, %rd10, 8709371129873690708;
	mul.lo.s64 	%rd460, %rd450, 7046029254386353131;
	sub.s64 	%rd461, %rd457, %rd460;
	sub.s64 	%rd757, %rd461, %rd459;
	mul.lo.s64 	%rd462, %rd446, 7046029254386353131;
	sub.s64 	%rd463, %rd457, %rd462;
	sub.s64 	%rd756, %rd463, %rd459;
	mul.lo.s64 	%rd464, %rd4, 7046029254386353131;
	sub.s64 	%rd465, %rd457, %rd464;
	sub.s64 	%rd755, %rd465, %rd459;
	mov.u64 	%rd759, %rd255;
$L__BB6_39:
	add.s64 	%rd466, %rd121, %rd759;
	shr.u64 	%rd467, %rd755, 30;
	xor.b64  	%rd468, %rd467, %rd755;
	mul.lo.s64 	%rd469, %rd468, -4658895280553007687;
	shr.u64 	%rd470, %rd469, 27;
	xor.b64  	%rd471, %rd470, %rd469;
	mul.lo.s64 	%rd472, %rd471, -7723592293110705685;
	shr.u64 	%rd473, %rd472, 31;
	xor.b64  	%rd474, %rd473, %rd472;
	ld.u64 	%rd475, [%rd466];
	xor.b64  	%rd476, %rd474, %rd475;
	mul.lo.s64 	%rd477, %rd476, -7046029254386353131;
	add.s64 	%rd478, %rd477, -7046029254386353131;
	shr.u64 	%rd479, %rd478, 30;
	xor.b64  	%rd480, %rd479, %rd478;
	mul.lo.s64 	%rd481, %rd480, -4658895280553007687;
	shr.u64 	%rd482, %rd481, 27;
	xor.b64  	%rd483, %rd482, %rd481;
	mul.lo.s64 	%rd484, %rd483, -7723592293110705685;
	shr.u64 	%rd485, %rd484, 31;
	xor.b64  	%rd486, %rd485, %rd484;
	add.s64 	%rd487, %rd486, %rd800;
	add.s64 	%rd488, %rd123, %rd759;
	shr.u64 	%rd489, %rd756, 30;
	xor.b64  	%rd490, %rd489, %rd756;
	mul.lo.s64 	%rd491, %rd490, -4658895280553007687;
	shr.u64 	%rd492, %rd491, 27;
	xor.b64  	%rd493, %rd492, %rd491;
	mul.lo.s64 	%rd494, %rd493, -7723592293110705685;
	shr.u64 	%rd495, %rd494, 31;
	xor.b64  	%rd496, %rd495, %rd494;
	ld.u64 	%rd497, [%rd488];
	xor.b64  	%rd498, %rd496, %rd497;
	mul.lo.s64 	%rd499, %rd498, -7046029254386353131;
	add.s64 	%rd500, %rd499, -7046029254386353131;
	shr.u64 	%rd501, %rd500, 30;
	xor.b64  	%rd502, %rd501, %rd500;
	mul.lo.s64 	%rd503, %rd502, -4658895280553007687;
	shr.u64 	%rd504, %rd503, 27;
	xor.b64  	%rd505, %rd504, %rd503;
	mul.lo.s64 	%rd506, %rd505, -7723592293110705685;
	shr.u64 	%rd507, %rd506, 31;
	xor.b64  	%rd508, %rd507, %rd506;
	add.s64 	%rd509, %rd508, %rd487;
	add.s64 	%rd510, %rd734, %rd10;
	add.s64 	%rd511, %rd510, %rd10;
	add.s64 	%rd512, %rd124, %rd759;
	shr.u64 	%rd513, %rd757, 30;
	xor.b64  	%rd514, %rd513, %rd757;
	mul.lo.s64 	%rd515, %rd514, -4658895280553007687;
	shr.u64 	%rd516, %rd515, 27;
	xor.b64  	%rd517, %rd516, %rd515;
	mul.lo.s64 	%rd518, %rd517, -7723592293110705685;
	shr.u64 	%rd519, %rd518, 31;
	xor.b64  	%rd520, %rd519, %rd518;
	ld.u64 	%rd521, [%rd512];
	xor.b64  	%rd522, %rd520, %rd521;
	mul.lo.s64 	%rd523, %rd522, -7046029254386353131;
	add.s64 	%rd524, %rd523, -7046029254386353131;
	shr.u64 	%rd525, %rd524, 30;
	xor.b64  	%rd526, %rd525, %rd524;
	mul.lo.s64 	%rd527, %rd526, -4658895280553007687;
	shr.u64 	%rd528, %rd527, 27;
	xor.b64  	%rd529, %rd528, %rd527;
	mul.lo.s64 	%rd530, %rd529, -7723592293110705685;
	shr.u64 	%rd531, %rd530, 31;
	xor.b64  	%rd532, %rd531, %rd530;
	add.s64 	%rd533, %rd532, %rd509;
	add.s64 	%rd534, %rd511, %rd10;
	add.s64 	%rd535, %rd125, %rd759;
	shr.u64 	%rd536, %rd758, 30;
	xor.b64  	%rd537, %rd536, %rd758;
	mul.lo.s64 	%rd538, %rd537, -4658895280553007687;
	shr.u64 	%rd539, %rd538, 27;
	xor.b64  	%rd540, %rd539, %rd538;
	mul.lo.s64 	%rd541, %rd540, -7723592293110705685;
	shr.u64 	%rd542, %rd541, 31;
	xor.b64  	%rd543, %rd542, %rd541;
	ld.u64 	%rd544, [%rd535];
	xor.b64  	%rd545, %rd543, %rd544;
	mul.lo.s64 	%rd546, %rd545, -7046029254386353131;
	add.s64 	%rd547, %rd546, -7046029254386353131;
	shr.u64 	%rd548, %rd547, 30;
	xor.b64  	%rd549, %rd548, %rd547;
	mul.lo.s64 	%rd550, %rd549, -4658895280553007687;
	shr.u64 	%rd551, %rd550, 27;
	xor.b64  	%rd552, %rd551, %rd550;
	mul.lo.s64 	%rd553, %rd552, -7723592293110705685;
	shr.u64 	%rd554, %rd553, 31;
	xor.b64  	%rd555, %rd554, %rd553;
	add.s64 	%rd800, %rd555, %rd533;
	add.s64 	%rd734, %rd534, %rd10;
	add.s64 	%rd759, %rd759, %rd122;
	add.s64 	%rd758, %rd758, %rd127;
	add.s64 	%rd757, %rd757, %rd127;
	add.s64 	%rd756, %rd756, %rd127;
	add.s64 	%rd755, %rd755, %rd127;
	add.s64 	%rd762, %rd762, -4;
	setp.ne.s64 	%p35, %rd762, 0;
	@%p35 bra 	$L__BB6_39;
$L__BB6_40:
	setp.eq.s64 	%p36, %rd754, 0;
	@%p36 bra 	$L__BB6_132;
	shl.b64 	%rd556, %rd734, 3;
	add.s64 	%rd767, %rd255, %rd556;
	shl.b64 	%rd151, %rd10, 3;
	mul.lo.s64 	%rd557, %rd734, 7046029254386353131;
	mov.u64 	%rd558, -7046029254386353131;
	sub.s64 	%rd766, %rd558, %rd557;
	mul.lo.s64 	%rd153, %rd10, 7046029254386353131;
$L__BB6_42:
	.pragma "nounroll";
	shr.u64 	%rd559, %rd766, 30;
	xor.b64  	%rd560, %rd559, %rd766;
	mul.lo.s64 	%rd561, %rd560, -4658895280553007687;
	shr.u64 	%rd562, %rd561, 27;
	xor.b64  	%rd563, %rd562, %rd561;
	mul.lo.s64 	%rd564, %rd563, -7723592293110705685;
	shr.u64 	%rd565, %rd564, 31;
	xor.b64  	%rd566, %rd565, %rd564;
	ld.u64 	%rd567, [%rd767];
	xor.b64  	%rd568, %rd566, %rd567;
	mul.lo.s64 	%rd569, %rd568, -7046029254386353131;
	add.s64 	%rd570, %rd569, -7046029254386353131;
	shr.u64 	%rd571, %rd570, 30;
	xor.b64  	%rd572, %rd571, %rd570;
	mul.lo.s64 	%rd573, %rd572, -4658895280553007687;
	shr.u64 	%rd574, %rd573, 27;
	xor.b64  	%rd575, %rd574, %rd573;
	mul.lo.s64 	%rd576, %rd575, -7723592293110705685;
	shr.u64 	%rd577, %rd576, 31;
	xor.b64  	%rd578, %rd577, %rd576;
	add.s64 	%rd800, %rd578, %rd800;
	add.s64 	%rd767, %rd767, %rd151;
	sub.s64 	%rd766, %rd766, %rd153;
	add.s64 	%rd754, %rd754, -1;
	setp.eq.s64 	%p37, %rd754, 0;
	@%p37 bra 	$L__BB6_132;
	bra.uni 	$L__BB6_42;
$L__BB6_132:
	setp.eq.s64 	%p83, %rd800, 0;
	@%p83 bra 	$L__BB6_134;
	ld.param.u64 	%rd719, [kp_scan_param_0+16];
	cvta.to.global.u64 	%rd717, %rd719;
	atom.global.add.u64 	%rd718, [%rd717], %rd800;
$L__BB6_134:
	ret;
}
.visible .entry kp_sum(
	.param .align 8 .b8 kp_sum_param_0[64]
)
{
	.reg .pred 	%p<64>;
	.reg .b16 	%rs<12>;
	.reg .f32 	%f<10>;
	.reg .b32 	%r<112>;
	.reg .f64 	%fd<44>;
	.reg .b64 	%rd<216>;
	ld.param.u32 	%r23, [kp_sum_param_0+56];
	ld.param.u64 	%rd111, [kp_sum_param_0+40];
	ld.param.u64 	%rd110, [kp_sum_param_0+32];
	ld.param.u64 	%rd109, [kp_sum_param_0+24];
	ld.param.u64 	%rd108, [kp_sum_param_0+16];
	ld.param.u64 	%rd107, [kp_sum_param_0+8];
	mov.u32 	%r24, %ctaid.x;
	mov.u32 	%r25, %ntid.x;
	cvt.u64.u32 	%rd1, %r25;
	mul.wide.u32 	%rd113, %r24, %r25;
	mov.u32 	%r26, %tid.x;
	cvt.u64.u32 	%rd114, %r26;
	add.s64 	%rd192, %rd113, %rd114;
	mul.lo.s64 	%rd4, %rd107, %rd108;
	setp.ge.s64 	%p1, %rd192, %rd4;
	@%p1 bra 	$L__BB7_104;
	or.b32  	%r27, %r23, 4;
	setp.eq.s32 	%p2, %r27, 4;
	selp.b64 	%rd8, 4, 2, %p2;
	mov.u32 	%r28, %nctaid.x;
	cvt.u64.u32 	%rd115, %r28;
	mul.lo.s64 	%rd9, %rd115, %rd1;
$L__BB7_2:
	or.b64  	%rd116, %rd192, %rd108;
	and.b64  	%rd117, %rd116, -4294967296;
	setp.eq.s64 	%p3, %rd117, 0;
	@%p3 bra 	$L__BB7_4;
	div.s64 	%rd193, %rd192, %rd108;
	mul.lo.s64 	%rd118, %rd193, %rd108;
	sub.s64 	%rd208, %rd192, %rd118;
	bra.uni 	$L__BB7_5;
$L__BB7_4:
	cvt.u32.u64 	%r107, %rd108;
	cvt.u32.u64 	%r30, %rd192;
	div.u32 	%r31, %r30, %r107;
	mul.lo.s32 	%r32, %r31, %r107;
	sub.s32 	%r33, %r30, %r32;
	cvt.u64.u32 	%rd193, %r31;
	cvt.u64.u32 	%rd208, %r33;
$L__BB7_5:
	ld.param.u64 	%rd191, [kp_sum_param_0];
	shl.b64 	%rd119, %rd193, 7;
	add.s64 	%rd120, %rd119, %rd191;
	ld.u64 	%rd19, [%rd120+120];
	ld.u64 	%rd20, [%rd120+112];
	ld.u64 	%rd21, [%rd120+96];
	ld.u64 	%rd22, [%rd120+88];
	ld.u64 	%rd23, [%rd120+72];
	ld.u64 	%rd24, [%rd120+64];
	ld.u64 	%rd25, [%rd120+48];
	ld.u64 	%rd26, [%rd120+40];
	add.s64 	%rd27, %rd120, 24;
	ld.u64 	%rd28, [%rd120+16];
	ld.u64 	%rd29, [%rd120+8];
	ld.u64 	%rd30, [%rd120+32];
	ld.u64 	%rd31, [%rd120+56];
	mul.lo.s64 	%rd121, %rd31, %rd30;
	ld.u64 	%rd32, [%rd120+80];
	mul.lo.s64 	%rd122, %rd32, %rd121;
	ld.u64 	%rd33, [%rd120+104];
	mul.lo.s64 	%rd34, %rd33, %rd122;
	setp.ne.s64 	%p4, %rd208, 0;
	setp.eq.s64 	%p5, %rd111, 0;
	mov.f64 	%fd43, 0d0000000000000000;
	or.pred  	%p6, %p5, %p4;
	@%p6 bra 	$L__BB7_33;
	ld.u64 	%rd35, [%rd27];
	mov.u64 	%rd195, 8;
	setp.eq.s32 	%p7, %r23, 3;
	@%p7 bra 	$L__BB7_11;
	setp.eq.s32 	%p8, %r23, 5;
	@%p8 bra 	$L__BB7_11;
	setp.ne.s32 	%p9, %r23, 6;
	@%p9 bra 	$L__BB7_10;
	mov.u64 	%rd195, 1;
	bra.uni 	$L__BB7_11;
$L__BB7_10:
	mov.u64 	%rd195, %rd8;
$L__BB7_11:
	mul.lo.s64 	%rd125, %rd195, %rd35;
	add.s64 	%rd37, %rd125, %rd111;
	cvt.u16.u64 	%rs9, %rd195;
	setp.eq.s16 	%p10, %rs9, 1;
	@%p10 bra 	$L__BB7_15;
	setp.eq.s16 	%p11, %rs9, 8;
	@%p11 bra 	$L__BB7_16;
	setp.ne.s16 	%p12, %rs9, 4;
	@%p12 bra 	$L__BB7_17;
	ld.u32 	%r108, [%rd37];
	bra.uni 	$L__BB7_18;
$L__BB7_16:
	ld.u64 	%rd41, [%rd37];
	bra.uni 	$L__BB7_19;
$L__BB7_15:
	ld.u8 	%rd41, [%rd37];
	bra.uni 	$L__BB7_19;
$L__BB7_17:
	ld.u16 	%r108, [%rd37];
$L__BB7_18:
	cvt.u64.u32 	%rd41, %r108;
$L__BB7_19:
	setp.gt.s32 	%p13, %r23, 4;
	@%p13 bra 	$L__BB7_22;
	@%p7 bra 	$L__BB7_24;
	setp.eq.s32 	%p17, %r23, 4;
	@%p17 bra 	$L__BB7_26;
	bra.uni 	$L__BB7_28;
$L__BB7_26:
	cvt.u32.u64 	%r34, %rd41;
	cvt.rn.f64.s32 	%fd43, %r34;
	bra.uni 	$L__BB7_33;
$L__BB7_22:
	setp.eq.s32 	%p14, %r23, 5;
	@%p14 bra 	$L__BB7_25;
	setp.eq.s32 	%p15, %r23, 6;
	@%p15 bra 	$L__BB7_27;
	bra.uni 	$L__BB7_28;
$L__BB7_27:
	setp.ne.s64 	%p18, %rd41, 0;
	selp.f64 	%fd43, 0d3FF0000000000000, 0d0000000000000000, %p18;
	bra.uni 	$L__BB7_33;
$L__BB7_24:
	mov.b64 	%fd43, %rd41;
	bra.uni 	$L__BB7_33;
$L__BB7_25:
	cvt.rn.f64.s64 	%fd43, %rd41;
	bra.uni 	$L__BB7_33;
$L__BB7_28:
	cvt.u32.u64 	%r109, %rd41;
	setp.eq.s32 	%p19, %r23, 0;
	@%p19 bra 	$L__BB7_32;
	setp.ne.s32 	%p20, %r23, 2;
	@%p20 bra 	$L__BB7_31;
	shl.b32 	%r109, %r109, 16;
	bra.uni 	$L__BB7_32;
$L__BB7_31:
	and.b32  	%r35, %r109, 32767;
	shl.b32 	%r36, %r109, 13;
	and.b32  	%r37, %r36, 268427264;
	add.s32 	%r38, %r37, 939524096;
	setp.gt.u32 	%p21, %r35, 31743;
	or.b32  	%r39, %r37, 2139095040;
	selp.b32 	%r40, %r39, %r38, %p21;
	setp.lt.u32 	%p22, %r35, 1024;
	cvt.rn.f32.u32 	%f1, %r35;
	mul.rn.f32 	%f2, %f1, 0f33800000;
	mov.b32 	%r41, %f2;
	selp.b32 	%r42, %r41, %r40, %p22;
	shl.b32 	%r43, %r109, 16;
	and.b32  	%r44, %r43, -2147483648;
	or.b32  	%r109, %r42, %r44;
$L__BB7_32:
	mov.b32 	%f3, %r109;
	cvt.f64.f32 	%fd43, %f3;
$L__BB7_33:
	mul.rn.f64 	%fd42, %fd43, %fd43;
	setp.ge.s64 	%p23, %rd208, %rd34;
	@%p23 bra 	$L__BB7_103;
	setp.eq.s32 	%p24, %r23, 5;
	@%p24 bra 	$L__BB7_90;
	bra.uni 	$L__BB7_36;
$L__BB7_90:
	or.b64  	%rd153, %rd208, %rd30;
	and.b64  	%rd154, %rd153, -4294967296;
	setp.eq.s64 	%p55, %rd154, 0;
	@%p55 bra 	$L__BB7_92;
	div.s64 	%rd209, %rd208, %rd30;
	mul.lo.s64 	%rd155, %rd209, %rd30;
	sub.s64 	%rd210, %rd208, %rd155;
	bra.uni 	$L__BB7_93;
$L__BB7_92:
	cvt.u32.u64 	%r85, %rd30;
	cvt.u32.u64 	%r86, %rd208;
	div.u32 	%r87, %r86, %r85;
	mul.lo.s32 	%r88, %r87, %r85;
	sub.s32 	%r89, %r86, %r88;
	cvt.u64.u32 	%rd209, %r87;
	cvt.u64.u32 	%rd210, %r89;
$L__BB7_93:
	or.b64  	%rd156, %rd209, %rd31;
	and.b64  	%rd157, %rd156, -4294967296;
	setp.eq.s64 	%p56, %rd157, 0;
	@%p56 bra 	$L__BB7_95;
	div.s64 	%rd211, %rd209, %rd31;
	mul.lo.s64 	%rd158, %rd211, %rd31;
	sub.s64 	%rd212, %rd209, %rd158;
	bra.uni 	$L__BB7_96;
$L__BB7_95:
	cvt.u32.u64 	%r90, %rd31;
	cvt.u32.u64 	%r91, %rd209;
	div.u32 	%r92, %r91, %r90;
	mul.lo.s32 	%r93, %r92, %r90;
	sub.s32 	%r94, %r91, %r93;
	cvt.u64.u32 	%rd211, %r92;
	cvt.u64.u32 	%rd212, %r94;
$L__BB7_96:
	or.b64  	%rd159, %rd211, %rd32;
	and.b64  	%rd160, %rd159, -4294967296;
	setp.eq.s64 	%p57, %rd160, 0;
	@%p57 bra 	$L__BB7_98;
	div.s64 	%rd213, %rd211, %rd32;
	mul.lo.s64 	%rd161, %rd213, %rd32;
	sub.s64 	%rd214, %rd211, %rd161;
	bra.uni 	$L__BB7_99;
$L__BB7_98:
	cvt.u32.u64 	%r95, %rd32;
	cvt.u32.u64 	%r96, %rd211;
	div.u32 	%r97, %r96, %r95;
	mul.lo.s32 	%r98, %r97, %r95;
	sub.s32 	%r99, %r96, %r98;
	cvt.u64.u32 	%rd213, %r97;
	cvt.u64.u32 	%rd214, %r99;
$L__BB7_99:
	mul.lo.s64 	%rd162, %rd22, %rd214;
	mul.lo.s64 	%rd163, %rd26, %rd210;
	add.s64 	%rd164, %rd163, %rd29;
	mul.lo.s64 	%rd165, %rd24, %rd212;
	add.s64 	%rd166, %rd165, %rd164;
	add.s64 	%rd99, %rd162, %rd166;
	mul.lo.s64 	%rd167, %rd21, %rd214;
	mul.lo.s64 	%rd168, %rd25, %rd210;
	add.s64 	%rd169, %rd168, %rd28;
	mul.lo.s64 	%rd170, %rd23, %rd212;
	add.s64 	%rd171, %rd170, %rd169;
	add.s64 	%rd100, %rd167, %rd171;
	or.b64  	%rd172, %rd213, %rd33;
	and.b64  	%rd173, %rd172, -4294967296;
	setp.eq.s64 	%p58, %rd173, 0;
	@%p58 bra 	$L__BB7_101;
	rem.s64 	%rd215, %rd213, %rd33;
	bra.uni 	$L__BB7_102;
$L__BB7_101:
	cvt.u32.u64 	%r100, %rd33;
	cvt.u32.u64 	%r101, %rd213;
	rem.u32 	%r102, %r101, %r100;
	cvt.u64.u32 	%rd215, %r102;
$L__BB7_102:
	mul.lo.s64 	%rd174, %rd20, %rd215;
	add.s64 	%rd175, %rd174, %rd99;
	mul.lo.s64 	%rd176, %rd19, %rd215;
	add.s64 	%rd177, %rd176, %rd100;
	shl.b64 	%rd178, %rd175, 3;
	add.s64 	%rd179, %rd178, %rd109;
	ld.u64 	%rd180, [%rd179];
	cvt.rn.f64.s64 	%fd31, %rd180;
	shl.b64 	%rd181, %rd177, 3;
	add.s64 	%rd182, %rd181, %rd110;
	ld.u64 	%rd183, [%rd182];
	cvt.rn.f64.s64 	%fd32, %rd183;
	mul.rn.f64 	%fd33, %fd31, %fd32;
	add.rn.f64 	%fd43, %fd43, %fd33;
	mul.rn.f64 	%fd34, %fd33, %fd33;
	add.rn.f64 	%fd42, %fd42, %fd34;
	add.s64 	%rd208, %rd208, %rd108;
	setp.lt.s64 	%p59, %rd208, %rd34;
	@%p59 bra 	$L__BB7_90;
	bra.uni 	$L__BB7_103;
$L__BB7_36:
	or.b64  	%rd126, %rd208, %rd30;
	and.b64  	%rd127, %rd126, -4294967296;
	setp.eq.s64 	%p25, %rd127, 0;
	@%p25 bra 	$L__BB7_38;
	div.s64 	%rd198, %rd208, %rd30;
	mul.lo.s64 	%rd128, %rd198, %rd30;
	sub.s64 	%rd199, %rd208, %rd128;
	bra.uni 	$L__BB7_39;
$L__BB7_38:
	cvt.u32.u64 	%r45, %rd30;
	cvt.u32.u64 	%r46, %rd208;
	div.u32 	%r47, %r46, %r45;
	mul.lo.s32 	%r48, %r47, %r45;
	sub.s32 	%r49, %r46, %r48;
	cvt.u64.u32 	%rd198, %r47;
	cvt.u64.u32 	%rd199, %r49;
$L__BB7_39:
	or.b64  	%rd129, %rd198, %rd31;
	and.b64  	%rd130, %rd129, -4294967296;
	setp.eq.s64 	%p26, %rd130, 0;
	@%p26 bra 	$L__BB7_41;
	div.s64 	%rd200, %rd198, %rd31;
	mul.lo.s64 	%rd131, %rd200, %rd31;
	sub.s64 	%rd201, %rd198, %rd131;
	bra.uni 	$L__BB7_42;
$L__BB7_41:
	cvt.u32.u64 	%r50, %rd31;
	cvt.u32.u64 	%r51, %rd198;
	div.u32 	%r52, %r51, %r50;
	mul.lo.s32 	%r53, %r52, %r50;
	sub.s32 	%r54, %r51, %r53;
	cvt.u64.u32 	%rd200, %r52;
	cvt.u64.u32 	%rd201, %r54;
$L__BB7_42:
	or.b64  	%rd132, %rd200, %rd32;
	and.b64  	%rd133, %rd132, -4294967296;
	setp.eq.s64 	%p27, %rd133, 0;
	@%p27 bra 	$L__BB7_44;
	div.s64 	%rd202, %rd200, %rd32;
	mul.lo.s64 	%rd134, %rd202, %rd32;
	sub.s64 	%rd203, %rd200, %rd134;
	bra.uni 	$L__BB7_45;
$L__BB7_44:
	cvt.u32.u64 	%r55, %rd32;
	cvt.u32.u64 	%r56, %rd200;
	div.u32 	%r57, %r56, %r55;
	mul.lo.s32 	%r58, %r57, %r55;
	sub.s32 	%r59, %r56, %r58;
	cvt.u64.u32 	%rd202, %r57;
	cvt.u64.u32 	%rd203, %r59;
$L__BB7_45:
	mul.lo.s64 	%rd135, %rd22, %rd203;
	mul.lo.s64 	%rd136, %rd26, %rd199;
	add.s64 	%rd137, %rd136, %rd29;
	mul.lo.s64 	%rd138, %rd24, %rd201;
	add.s64 	%rd139, %rd138, %rd137;
	add.s64 	%rd61, %rd135, %rd139;
	mul.lo.s64 	%rd140, %rd21, %rd203;
	mul.lo.s64 	%rd141, %rd25, %rd199;
	add.s64 	%rd142, %rd141, %rd28;
	mul.lo.s64 	%rd143, %rd23, %rd201;
	add.s64 	%rd144, %rd143, %rd142;
	add.s64 	%rd62, %rd140, %rd144;
	or.b64  	%rd145, %rd202, %rd33;
	and.b64  	%rd146, %rd145, -4294967296;
	setp.eq.s64 	%p28, %rd146, 0;
	@%p28 bra 	$L__BB7_47;
	rem.s64 	%rd204, %rd202, %rd33;
	bra.uni 	$L__BB7_48;
$L__BB7_47:
	cvt.u32.u64 	%r60, %rd33;
	cvt.u32.u64 	%r61, %rd202;
	rem.u32 	%r62, %r61, %r60;
	cvt.u64.u32 	%rd204, %r62;
$L__BB7_48:
	mul.lo.s64 	%rd148, %rd20, %rd204;
	add.s64 	%rd66, %rd148, %rd61;
	mul.lo.s64 	%rd149, %rd19, %rd204;
	add.s64 	%rd67, %rd149, %rd62;
	mov.u64 	%rd205, 8;
	setp.eq.s32 	%p29, %r23, 3;
	@%p29 bra 	$L__BB7_53;
	setp.eq.s32 	%p61, %r23, 5;
	@%p61 bra 	$L__BB7_53;
	setp.ne.s32 	%p31, %r23, 6;
	@%p31 bra 	$L__BB7_52;
	mov.u64 	%rd205, 1;
	bra.uni 	$L__BB7_53;
$L__BB7_52:
	mov.u64 	%rd205, %rd8;
$L__BB7_53:
	mul.lo.s64 	%rd151, %rd205, %rd66;
	add.s64 	%rd69, %rd151, %rd109;
	setp.eq.s64 	%p32, %rd205, 8;
	@%p32 bra 	$L__BB7_59;
	bra.uni 	$L__BB7_54;
$L__BB7_59:
	ld.u64 	%rd206, [%rd69];
	bra.uni 	$L__BB7_60;
$L__BB7_54:
	cvt.u16.u64 	%rs10, %rd205;
	setp.eq.s16 	%p33, %rs10, 1;
	@%p33 bra 	$L__BB7_57;
	setp.ne.s16 	%p34, %rs10, 4;
	@%p34 bra 	$L__BB7_58;
	ld.u32 	%r9, [%rd69];
	cvt.u64.u32 	%rd206, %r9;
	bra.uni 	$L__BB7_60;
$L__BB7_57:
	ld.u8 	%rd206, [%rd69];
	bra.uni 	$L__BB7_60;
$L__BB7_58:
	ld.u16 	%r10, [%rd69];
	cvt.u64.u32 	%rd206, %r10;
$L__BB7_60:
	setp.eq.s32 	%p35, %r23, 6;
	@%p35 bra 	$L__BB7_65;
	setp.eq.s32 	%p36, %r23, 4;
	@%p36 bra 	$L__BB7_64;
	setp.ne.s32 	%p37, %r23, 3;
	@%p37 bra 	$L__BB7_66;
	mov.b64 	%fd38, %rd206;
	bra.uni 	$L__BB7_71;
$L__BB7_64:
	cvt.u32.u64 	%r63, %rd206;
	cvt.rn.f64.s32 	%fd38, %r63;
	bra.uni 	$L__BB7_71;
$L__BB7_65:
	setp.ne.s64 	%p38, %rd206, 0;
	selp.f64 	%fd38, 0d3FF0000000000000, 0d0000000000000000, %p38;
	bra.uni 	$L__BB7_71;
$L__BB7_66:
	cvt.u32.u64 	%r110, %rd206;
	setp.eq.s32 	%p39, %r23, 0;
	@%p39 bra 	$L__BB7_70;
	setp.ne.s32 	%p40, %r23, 2;
	@%p40 bra 	$L__BB7_69;
	shl.b32 	%r110, %r110, 16;
	bra.uni 	$L__BB7_70;
$L__BB7_69:
	and.b32  	%r64, %r110, 32767;
	shl.b32 	%r65, %r110, 13;
	and.b32  	%r66, %r65, 268427264;
	add.s32 	%r67, %r66, 939524096;
	setp.gt.u32 	%p41, %r64, 31743;
	or.b32  	%r68, %r66, 2139095040;
	selp.b32 	%r69, %r68, %r67, %p41;
	setp.lt.u32 	%p42, %r64, 1024;
	cvt.rn.f32.u32 	%f4, %r64;
	mul.rn.f32 	%f5, %f4, 0f33800000;
	mov.b32 	%r70, %f5;
	selp.b32 	%r71, %r70, %r69, %p42;
	shl.b32 	%r72, %r110, 16;
	and.b32  	%r73, %r72, -2147483648;
	or.b32  	%r110, %r71, %r73;
$L__BB7_70:
	mov.b32 	%f6, %r110;
	cvt.f64.f32 	%fd38, %f6;
$L__BB7_71:
	setp.eq.s64 	%p62, %rd205, 8;
	mul.lo.s64 	%rd152, %rd205, %rd67;
	add.s64 	%rd74, %rd152, %rd110;
	@%p62 bra 	$L__BB7_77;
	bra.uni 	$L__BB7_72;
$L__BB7_77:
	ld.u64 	%rd207, [%rd74];
	bra.uni 	$L__BB7_78;
$L__BB7_72:
	cvt.u16.u64 	%rs11, %rd205;
	setp.eq.s16 	%p44, %rs11, 1;
	@%p44 bra 	$L__BB7_75;
	setp.ne.s16 	%p45, %rs11, 4;
	@%p45 bra 	$L__BB7_76;
	ld.u32 	%r16, [%rd74];
	cvt.u64.u32 	%rd207, %r16;
	bra.uni 	$L__BB7_78;
$L__BB7_75:
	ld.u8 	%rd207, [%rd74];
	bra.uni 	$L__BB7_78;
$L__BB7_76:
	ld.u16 	%r17, [%rd74];
	cvt.u64.u32 	%rd207, %r17;
$L__BB7_78:
	setp.eq.s32 	%p63, %r23, 6;
	@%p63 bra 	$L__BB7_83;
	setp.eq.s32 	%p47, %r23, 4;
	@%p47 bra 	$L__BB7_82;
	setp.ne.s32 	%p48, %r23, 3;
	@%p48 bra 	$L__BB7_84;
	mov.b64 	%fd39, %rd207;
	bra.uni 	$L__BB7_89;
$L__BB7_82:
	cvt.u32.u64 	%r74, %rd207;
	cvt.rn.f64.s32 	%fd39, %r74;
	bra.uni 	$L__BB7_89;
$L__BB7_83:
	setp.ne.s64 	%p49, %rd207, 0;
	selp.f64 	%fd39, 0d3FF0000000000000, 0d0000000000000000, %p49;
	bra.uni 	$L__BB7_89;
$L__BB7_84:
	cvt.u32.u64 	%r111, %rd207;
	setp.eq.s32 	%p50, %r23, 0;
	@%p50 bra 	$L__BB7_88;
	setp.ne.s32 	%p51, %r23, 2;
	@%p51 bra 	$L__BB7_87;
	shl.b32 	%r111, %r111, 16;
	bra.uni 	$L__BB7_88;
$L__BB7_87:
	and.b32  	%r75, %r111, 32767;
	shl.b32 	%r76, %r111, 13;
	and.b32  	%r77, %r76, 268427264;
	add.s32 	%r78, %r77, 939524096;
	setp.gt.u32 	%p52, %r75, 31743;
	or.b32  	%r79, %r77, 2139095040;
	selp.b32 	%r80, %r79, %r78, %p52;
	setp.lt.u32 	%p53, %r75, 1024;
	cvt.rn.f32.u32 	%f7, %r75;
	mul.rn.f32 	%f8, %f7, 0f33800000;
	mov.b32 	%r81, %f8;
	selp.b32 	%r82, %r81, %r80, %p53;
	shl.b32 	%r83, %r111, 16;
	and.b32  	%r84, %r83, -2147483648;
	or.b32  	%r111, %r82, %r84;
$L__BB7_88:
	mov.b32 	%f9, %r111;
	cvt.f64.f32 	%fd39, %f9;
$L__BB7_89:
	mul.rn.f64 	%fd29, %fd38, %fd39;
	add.rn.f64 	%fd43, %fd43, %fd29;
	mul.rn.f64 	%fd30, %fd29, %fd29;
	add.rn.f64 	%fd42, %fd42, %fd30;
	add.s64 	%rd208, %rd208, %rd108;
	setp.lt.s64 	%p54, %rd208, %rd34;
	@%p54 bra 	$L__BB7_36;
$L__BB7_103:
	ld.param.u64 	%rd190, [kp_sum_param_0+48];
	shl.b64 	%rd184, %rd192, 4;
	add.s64 	%rd185, %rd184, %rd190;
	st.f64 	[%rd185], %fd43;
	st.f64 	[%rd185+8], %fd42;
	add.s64 	%rd192, %rd192, %rd9;
	setp.lt.s64 	%p60, %rd192, %rd4;
	@%p60 bra 	$L__BB7_2;
$L__BB7_104:
	ret;
}
)ptx"
