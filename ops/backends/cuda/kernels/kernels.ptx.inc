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
.global .align 8 .u64 _ZN8kernpick4cuda7kernels12kPacketBytesE = 16;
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
	.param .align 8 .b8 kp_finish_param_0[88]
)
{
	.reg .pred 	%p<748>;
	.reg .b16 	%rs<5>;
	.reg .f32 	%f<3974>;
	.reg .b32 	%r<1313>;
	.reg .f64 	%fd<361>;
	.reg .b64 	%rd<192>;
	ld.param.v2.u32 	{%r350, %r351}, [kp_finish_param_0+80];
	ld.param.f64 	%fd39, [kp_finish_param_0+72];
	ld.param.u64 	%rd110, [kp_finish_param_0+64];
	ld.param.u64 	%rd109, [kp_finish_param_0+56];
	ld.param.u64 	%rd108, [kp_finish_param_0+48];
	ld.param.u64 	%rd107, [kp_finish_param_0+40];
	ld.param.u64 	%rd106, [kp_finish_param_0+32];
	ld.param.u64 	%rd105, [kp_finish_param_0+24];
	ld.param.u64 	%rd104, [kp_finish_param_0+16];
	ld.param.u64 	%rd103, [kp_finish_param_0+8];
	ld.param.u64 	%rd102, [kp_finish_param_0];
	mov.u32 	%r352, %ctaid.x;
	mov.u32 	%r353, %ntid.x;
	cvt.u64.u32 	%rd8, %r353;
	mul.wide.u32 	%rd9, %r352, %r353;
	mov.u32 	%r354, %tid.x;
	cvt.u64.u32 	%rd10, %r354;
	add.s64 	%rd11, %rd9, %rd10;
	setp.ge.s64 	%p3, %rd11, %rd108;
	@%p3 bra 	$L__BB3_684;
	mov.u32 	%r355, %nctaid.x;
	cvt.u64.u32 	%rd111, %r355;
	mul.lo.s64 	%rd13, %rd111, %rd8;
	or.b64  	%rd14, %rd105, %rd104;
	setp.eq.s64 	%p4, %rd110, 1;
	setp.ne.s64 	%p5, %rd104, 0;
	and.pred  	%p1, %p5, %p4;
	setp.ne.s64 	%p6, %rd105, 0;
	and.pred  	%p2, %p6, %p4;
	cvt.rn.f32.f64 	%f1, %fd39;
	shl.b64 	%rd112, %rd9, 4;
	add.s64 	%rd113, %rd102, %rd112;
	shl.b64 	%rd114, %rd10, 4;
	add.s64 	%rd172, %rd113, %rd114;
	shl.b64 	%rd16, %rd13, 4;
	add.s64 	%rd115, %rd103, %rd112;
	add.s64 	%rd171, %rd115, %rd114;
	add.s64 	%rd116, %rd106, %rd112;
	add.s64 	%rd170, %rd116, %rd114;
	shl.b64 	%rd117, %rd10, 2;
	shl.b64 	%rd118, %rd9, 2;
	add.s64 	%rd169, %rd118, %rd117;
	shl.b64 	%rd20, %rd13, 2;
	shl.b64 	%rd119, %rd10, 3;
	shl.b64 	%rd120, %rd9, 3;
	add.s64 	%rd168, %rd120, %rd119;
	shl.b64 	%rd22, %rd13, 3;
	mov.u64 	%rd173, %rd11;
$L__BB3_2:
	setp.eq.s32 	%p7, %r351, 0;
	@%p7 bra 	$L__BB3_563;
	setp.eq.s32 	%p8, %r351, 1;
	@%p8 bra 	$L__BB3_5;
	setp.ne.s32 	%p9, %r351, 2;
	@%p9 bra 	$L__BB3_683;
	bra.uni 	$L__BB3_318;
$L__BB3_563:
	setp.eq.s64 	%p529, %rd106, 0;
	ld.v4.u32 	{%r1032, %r1033, %r1034, %r1035}, [%rd172];
	mov.u32 	%r1296, 0;
	mov.u32 	%r1297, %r1296;
	mov.u32 	%r1298, %r1296;
	mov.u32 	%r1299, %r1296;
	@%p529 bra 	$L__BB3_565;
	ld.v4.u32 	{%r1299, %r1298, %r1297, %r1296}, [%rd170];
$L__BB3_565:
	setp.eq.s64 	%p530, %rd14, 0;
	mov.u64 	%rd179, 0;
	@%p530 bra 	$L__BB3_572;
	or.b64  	%rd134, %rd169, %rd110;
	and.b64  	%rd135, %rd134, -4294967296;
	setp.eq.s64 	%p531, %rd135, 0;
	@%p531 bra 	$L__BB3_568;
	div.s64 	%rd178, %rd169, %rd110;
	bra.uni 	$L__BB3_569;
$L__BB3_5:
	setp.eq.s64 	%p10, %rd106, 0;
	ld.v4.u32 	{%r360, %r361, %r362, %r363}, [%rd172];
	mov.u32 	%r1230, 0;
	mov.u32 	%r1231, %r1230;
	mov.u32 	%r1232, %r1230;
	mov.u32 	%r1233, %r1230;
	@%p10 bra 	$L__BB3_7;
	ld.v4.u32 	{%r1233, %r1232, %r1231, %r1230}, [%rd170];
$L__BB3_7:
	setp.eq.s64 	%p11, %rd14, 0;
	mov.u64 	%rd175, 0;
	@%p11 bra 	$L__BB3_14;
	or.b64  	%rd122, %rd168, %rd110;
	and.b64  	%rd123, %rd122, -4294967296;
	setp.eq.s64 	%p12, %rd123, 0;
	@%p12 bra 	$L__BB3_10;
	div.s64 	%rd174, %rd168, %rd110;
	bra.uni 	$L__BB3_11;
$L__BB3_568:
	cvt.u32.u64 	%r1040, %rd110;
	cvt.u32.u64 	%r1041, %rd169;
	div.u32 	%r1042, %r1041, %r1040;
	cvt.u64.u32 	%rd178, %r1042;
$L__BB3_569:
	or.b64  	%rd136, %rd178, %rd109;
	and.b64  	%rd137, %rd136, -4294967296;
	setp.eq.s64 	%p532, %rd137, 0;
	@%p532 bra 	$L__BB3_571;
	rem.s64 	%rd179, %rd178, %rd109;
	bra.uni 	$L__BB3_572;
$L__BB3_10:
	cvt.u32.u64 	%r368, %rd110;
	cvt.u32.u64 	%r369, %rd168;
	div.u32 	%r370, %r369, %r368;
	cvt.u64.u32 	%rd174, %r370;
$L__BB3_11:
	or.b64  	%rd124, %rd174, %rd109;
	and.b64  	%rd125, %rd124, -4294967296;
	setp.eq.s64 	%p13, %rd125, 0;
	@%p13 bra 	$L__BB3_13;
	rem.s64 	%rd175, %rd174, %rd109;
	bra.uni 	$L__BB3_14;
$L__BB3_571:
	cvt.u32.u64 	%r1043, %rd109;
	cvt.u32.u64 	%r1044, %rd178;
	rem.u32 	%r1045, %r1044, %r1043;
	cvt.u64.u32 	%rd179, %r1045;
$L__BB3_572:
	shl.b64 	%rd51, %rd179, 2;
	add.s64 	%rd52, %rd51, %rd104;
	@%p1 bra 	$L__BB3_576;
	bra.uni 	$L__BB3_573;
$L__BB3_576:
	ld.v4.u32 	{%r1301, %r1302, %r1303, %r1304}, [%rd52];
	bra.uni 	$L__BB3_577;
$L__BB3_573:
	setp.eq.s64 	%p533, %rd104, 0;
	mov.u32 	%r1301, 1065353216;
	@%p533 bra 	$L__BB3_575;
	ld.u32 	%r1301, [%rd52];
$L__BB3_575:
	mov.u32 	%r1302, %r1301;
	mov.u32 	%r1303, %r1301;
	mov.u32 	%r1304, %r1301;
$L__BB3_577:
	add.s64 	%rd53, %rd51, %rd105;
	@%p2 bra 	$L__BB3_581;
	bra.uni 	$L__BB3_578;
$L__BB3_581:
	ld.v4.u32 	{%r1306, %r1307, %r1308, %r1309}, [%rd53];
	bra.uni 	$L__BB3_582;
$L__BB3_578:
	setp.eq.s64 	%p534, %rd105, 0;
	mov.u32 	%r1306, -2147483648;
	@%p534 bra 	$L__BB3_580;
	ld.u32 	%r1306, [%rd53];
$L__BB3_580:
	mov.u32 	%r1307, %r1306;
	mov.u32 	%r1308, %r1306;
	mov.u32 	%r1309, %r1306;
$L__BB3_582:
	mov.b32 	%f3113, %r1301;
	mov.b32 	%f3114, %r1032;
	mul.rn.f32 	%f3115, %f3114, %f3113;
	mov.b32 	%f3116, %r1306;
	add.rn.f32 	%f3117, %f3115, %f3116;
	mov.b32 	%f3118, %r1302;
	mov.b32 	%f3119, %r1033;
	mul.rn.f32 	%f3120, %f3119, %f3118;
	mov.b32 	%f3121, %r1307;
	add.rn.f32 	%f312, %f3120, %f3121;
	mov.b32 	%f3122, %r1303;
	mov.b32 	%f3123, %r1034;
	mul.rn.f32 	%f3124, %f3123, %f3122;
	mov.b32 	%f3125, %r1308;
	add.rn.f32 	%f313, %f3124, %f3125;
	mov.b32 	%f3126, %r1304;
	mov.b32 	%f3127, %r1035;
	mul.rn.f32 	%f3128, %f3127, %f3126;
	mov.b32 	%f3129, %r1309;
	add.rn.f32 	%f314, %f3128, %f3129;
	mov.b32 	%f3130, %r1299;
	add.rn.f32 	%f3131, %f3117, %f3130;
	selp.f32 	%f3966, %f3117, %f3131, %p529;
	setp.gt.s32 	%p536, %r350, 5;
	@%p536 bra 	$L__BB3_589;
	setp.gt.s32 	%p543, %r350, 2;
	@%p543 bra 	$L__BB3_586;
	bra.uni 	$L__BB3_584;
$L__BB3_586:
	setp.eq.s32 	%p544, %r350, 3;
	@%p544 bra 	$L__BB3_603;
	setp.eq.s32 	%p545, %r350, 4;
	@%p545 bra 	$L__BB3_602;
	setp.eq.s32 	%p546, %r350, 5;
	@%p546 bra 	$L__BB3_601;
	bra.uni 	$L__BB3_607;
$L__BB3_601:
	neg.f32 	%f3175, %f3966;
	mov.f32 	%f3176, 0f3F000000;
	mov.f32 	%f3177, 0f3BBB989D;
	fma.rn.f32 	%f3178, %f3175, %f3177, %f3176;
	mov.f32 	%f3179, 0f3FB8AA3B;
	mov.f32 	%f3180, 0f437C0000;
	cvt.sat.f32.f32 	%f3181, %f3178;
	mov.f32 	%f3182, 0f4B400001;
	fma.rm.f32 	%f3183, %f3181, %f3180, %f3182;
	add.rn.f32 	%f3184, %f3183, 0fCB40007F;
	neg.f32 	%f3185, %f3184;
	fma.rn.f32 	%f3186, %f3175, %f3179, %f3185;
	mov.f32 	%f3187, 0f32A57060;
	fma.rn.f32 	%f3188, %f3175, %f3187, %f3186;
	mov.b32 	%r1062, %f3183;
	shl.b32 	%r1063, %r1062, 23;
	mov.b32 	%f3189, %r1063;
	ex2.approx.ftz.f32 	%f3190, %f3188;
	mul.rn.f32 	%f3191, %f3190, %f3189;
	add.rn.f32 	%f3192, %f3191, 0f3F800000;
	rcp.rn.f32 	%f3193, %f3192;
	mul.rn.f32 	%f3966, %f3966, %f3193;
	bra.uni 	$L__BB3_607;
$L__BB3_589:
	setp.gt.s32 	%p537, %r350, 7;
	@%p537 bra 	$L__BB3_592;
	bra.uni 	$L__BB3_590;
$L__BB3_592:
	setp.eq.s32 	%p538, %r350, 8;
	@%p538 bra 	$L__BB3_598;
	setp.eq.s32 	%p539, %r350, 10;
	@%p539 bra 	$L__BB3_606;
	setp.ne.s32 	%p540, %r350, 9;
	@%p540 bra 	$L__BB3_607;
	abs.f32 	%f316, %f3966;
	setp.ltu.f32 	%p549, %f316, 0f3F19999A;
	@%p549 bra 	$L__BB3_597;
	bra.uni 	$L__BB3_596;
$L__BB3_597:
	mul.rn.f32 	%f3140, %f3966, %f3966;
	mov.f32 	%f3141, 0fBD563CAE;
	mov.f32 	%f3142, 0f3C80F082;
	fma.rn.f32 	%f3143, %f3142, %f3140, %f3141;
	mov.f32 	%f3144, 0f3E085941;
	fma.rn.f32 	%f3145, %f3143, %f3140, %f3144;
	mov.f32 	%f3146, 0fBEAAA9ED;
	fma.rn.f32 	%f3147, %f3145, %f3140, %f3146;
	mov.f32 	%f3148, 0f00000000;
	fma.rn.f32 	%f3149, %f3147, %f3140, %f3148;
	fma.rn.f32 	%f3966, %f3149, %f3966, %f3966;
	bra.uni 	$L__BB3_607;
$L__BB3_13:
	cvt.u32.u64 	%r371, %rd109;
	cvt.u32.u64 	%r372, %rd174;
	rem.u32 	%r373, %r372, %r371;
	cvt.u64.u32 	%rd175, %r373;
$L__BB3_14:
	and.b32  	%r374, %r360, 32767;
	shl.b32 	%r375, %r360, 13;
	and.b32  	%r376, %r375, 268427264;
	add.s32 	%r377, %r376, 939524096;
	setp.gt.u32 	%p14, %r374, 31743;
	or.b32  	%r378, %r376, 2139095040;
	selp.b32 	%r379, %r378, %r377, %p14;
	setp.lt.u32 	%p15, %r374, 1024;
	cvt.rn.f32.u32 	%f395, %r374;
	mul.rn.f32 	%f396, %f395, 0f33800000;
	mov.b32 	%r380, %f396;
	selp.b32 	%r381, %r380, %r379, %p15;
	shl.b32 	%r382, %r360, 16;
	and.b32  	%r383, %r382, -2147483648;
	or.b32  	%r15, %r381, %r383;
	shr.u32 	%r384, %r360, 16;
	and.b32  	%r385, %r384, 32767;
	shr.u32 	%r386, %r360, 3;
	and.b32  	%r387, %r386, 268427264;
	add.s32 	%r388, %r387, 939524096;
	setp.gt.u32 	%p16, %r385, 31743;
	or.b32  	%r389, %r387, 2139095040;
	selp.b32 	%r390, %r389, %r388, %p16;
	setp.lt.u32 	%p17, %r385, 1024;
	cvt.rn.f32.u32 	%f397, %r385;
	mul.rn.f32 	%f398, %f397, 0f33800000;
	mov.b32 	%r391, %f398;
	selp.b32 	%r392, %r391, %r390, %p17;
	and.b32  	%r393, %r360, -2147483648;
	or.b32  	%r16, %r392, %r393;
	and.b32  	%r394, %r361, 32767;
	shl.b32 	%r395, %r361, 13;
	and.b32  	%r396, %r395, 268427264;
	add.s32 	%r397, %r396, 939524096;
	setp.gt.u32 	%p18, %r394, 31743;
	or.b32  	%r398, %r396, 2139095040;
	selp.b32 	%r399, %r398, %r397, %p18;
	setp.lt.u32 	%p19, %r394, 1024;
	cvt.rn.f32.u32 	%f399, %r394;
	mul.rn.f32 	%f400, %f399, 0f33800000;
	mov.b32 	%r400, %f400;
	selp.b32 	%r401, %r400, %r399, %p19;
	shl.b32 	%r402, %r361, 16;
	and.b32  	%r403, %r402, -2147483648;
	or.b32  	%r17, %r401, %r403;
	shr.u32 	%r404, %r361, 16;
	and.b32  	%r405, %r404, 32767;
	shr.u32 	%r406, %r361, 3;
	and.b32  	%r407, %r406, 268427264;
	add.s32 	%r408, %r407, 939524096;
	setp.gt.u32 	%p20, %r405, 31743;
	or.b32  	%r409, %r407, 2139095040;
	selp.b32 	%r410, %r409, %r408, %p20;
	setp.lt.u32 	%p21, %r405, 1024;
	cvt.rn.f32.u32 	%f401, %r405;
	mul.rn.f32 	%f402, %f401, 0f33800000;
	mov.b32 	%r411, %f402;
	selp.b32 	%r412, %r411, %r410, %p21;
	and.b32  	%r413, %r361, -2147483648;
	or.b32  	%r18, %r412, %r413;
	and.b32  	%r414, %r362, 32767;
	shl.b32 	%r415, %r362, 13;
	and.b32  	%r416, %r415, 268427264;
	add.s32 	%r417, %r416, 939524096;
	setp.gt.u32 	%p22, %r414, 31743;
	or.b32  	%r418, %r416, 2139095040;
	selp.b32 	%r419, %r418, %r417, %p22;
	setp.lt.u32 	%p23, %r414, 1024;
	cvt.rn.f32.u32 	%f403, %r414;
	mul.rn.f32 	%f404, %f403, 0f33800000;
	mov.b32 	%r420, %f404;
	selp.b32 	%r421, %r420, %r419, %p23;
	shl.b32 	%r422, %r362, 16;
	and.b32  	%r423, %r422, -2147483648;
	or.b32  	%r19, %r421, %r423;
	shr.u32 	%r424, %r362, 16;
	and.b32  	%r425, %r424, 32767;
	shr.u32 	%r426, %r362, 3;
	and.b32  	%r427, %r426, 268427264;
	add.s32 	%r428, %r427, 939524096;
	setp.gt.u32 	%p24, %r425, 31743;
	or.b32  	%r429, %r427, 2139095040;
	selp.b32 	%r430, %r429, %r428, %p24;
	setp.lt.u32 	%p25, %r425, 1024;
	cvt.rn.f32.u32 	%f405, %r425;
	mul.rn.f32 	%f406, %f405, 0f33800000;
	mov.b32 	%r431, %f406;
	selp.b32 	%r432, %r431, %r430, %p25;
	and.b32  	%r433, %r362, -2147483648;
	or.b32  	%r20, %r432, %r433;
	and.b32  	%r434, %r363, 32767;
	shl.b32 	%r435, %r363, 13;
	and.b32  	%r436, %r435, 268427264;
	add.s32 	%r437, %r436, 939524096;
	setp.gt.u32 	%p26, %r434, 31743;
	or.b32  	%r438, %r436, 2139095040;
	selp.b32 	%r439, %r438, %r437, %p26;
	setp.lt.u32 	%p27, %r434, 1024;
	cvt.rn.f32.u32 	%f407, %r434;
	mul.rn.f32 	%f408, %f407, 0f33800000;
	mov.b32 	%r440, %f408;
	selp.b32 	%r441, %r440, %r439, %p27;
	shl.b32 	%r442, %r363, 16;
	and.b32  	%r443, %r442, -2147483648;
	or.b32  	%r21, %r441, %r443;
	shr.u32 	%r444, %r363, 16;
	and.b32  	%r445, %r444, 32767;
	shr.u32 	%r446, %r363, 3;
	and.b32  	%r447, %r446, 268427264;
	add.s32 	%r448, %r447, 939524096;
	setp.gt.u32 	%p28, %r445, 31743;
	or.b32  	%r449, %r447, 2139095040;
	selp.b32 	%r450, %r449, %r448, %p28;
	setp.lt.u32 	%p29, %r445, 1024;
	cvt.rn.f32.u32 	%f409, %r445;
	mul.rn.f32 	%f410, %f409, 0f33800000;
	mov.b32 	%r451, %f410;
	selp.b32 	%r452, %r451, %r450, %p29;
	and.b32  	%r453, %r363, -2147483648;
	or.b32  	%r22, %r452, %r453;
	shl.b64 	%rd126, %rd175, 2;
	add.s64 	%rd35, %rd126, %rd104;
	add.s64 	%rd36, %rd126, %rd105;
	@%p1 bra 	$L__BB3_38;
	bra.uni 	$L__BB3_15;
$L__BB3_38:
	ld.v4.u32 	{%r474, %r475, %r476, %r477}, [%rd35];
	@%p2 bra 	$L__BB3_44;
	bra.uni 	$L__BB3_39;
$L__BB3_44:
	mov.b32 	%f477, %r474;
	mov.b32 	%f478, %r15;
	mul.rn.f32 	%f479, %f478, %f477;
	ld.v4.f32 	{%f480, %f481, %f482, %f483}, [%rd36];
	add.rn.f32 	%f48, %f479, %f480;
	mov.b32 	%f485, %r475;
	mov.b32 	%f486, %r16;
	mul.rn.f32 	%f487, %f486, %f485;
	add.rn.f32 	%f63, %f487, %f481;
	mov.b32 	%f489, %r476;
	mov.b32 	%f490, %r17;
	mul.rn.f32 	%f491, %f490, %f489;
	add.rn.f32 	%f78, %f491, %f482;
	mov.b32 	%f493, %r477;
	mov.b32 	%f494, %r18;
	mul.rn.f32 	%f495, %f494, %f493;
	add.rn.f32 	%f93, %f495, %f483;
	ld.v4.f32 	{%f497, %f498, %f499, %f500}, [%rd35+16];
	mov.b32 	%f502, %r19;
	mul.rn.f32 	%f503, %f497, %f502;
	ld.v4.f32 	{%f504, %f505, %f506, %f507}, [%rd36+16];
	add.rn.f32 	%f108, %f503, %f504;
	mov.b32 	%f510, %r20;
	mul.rn.f32 	%f511, %f498, %f510;
	add.rn.f32 	%f123, %f511, %f505;
	mov.b32 	%f514, %r21;
	mul.rn.f32 	%f515, %f499, %f514;
	add.rn.f32 	%f138, %f515, %f506;
	mov.b32 	%f518, %r22;
	mul.rn.f32 	%f519, %f500, %f518;
	add.rn.f32 	%f153, %f519, %f507;
	bra.uni 	$L__BB3_45;
$L__BB3_15:
	setp.eq.s64 	%p30, %rd104, 0;
	@%p30 bra 	$L__BB3_27;
	ld.f32 	%f2, [%rd35];
	@%p2 bra 	$L__BB3_20;
	bra.uni 	$L__BB3_17;
$L__BB3_20:
	ld.v4.u32 	{%r1235, %r1236, %r1237, %r1238}, [%rd36];
	bra.uni 	$L__BB3_21;
$L__BB3_39:
	setp.eq.s64 	%p35, %rd105, 0;
	mov.f32 	%f3925, 0f80000000;
	mov.f32 	%f3924, %f3925;
	@%p35 bra 	$L__BB3_41;
	ld.f32 	%f3924, [%rd36];
$L__BB3_41:
	mov.b32 	%f453, %r474;
	mov.b32 	%f454, %r15;
	mul.rn.f32 	%f455, %f454, %f453;
	add.rn.f32 	%f48, %f455, %f3924;
	mov.b32 	%f456, %r475;
	mov.b32 	%f457, %r16;
	mul.rn.f32 	%f458, %f457, %f456;
	add.rn.f32 	%f63, %f458, %f3924;
	mov.b32 	%f459, %r476;
	mov.b32 	%f460, %r17;
	mul.rn.f32 	%f461, %f460, %f459;
	add.rn.f32 	%f78, %f461, %f3924;
	mov.b32 	%f462, %r477;
	mov.b32 	%f463, %r18;
	mul.rn.f32 	%f464, %f463, %f462;
	add.rn.f32 	%f93, %f464, %f3924;
	ld.v4.u32 	{%r478, %r479, %r480, %r481}, [%rd35+16];
	@%p35 bra 	$L__BB3_43;
	ld.f32 	%f3925, [%rd36];
$L__BB3_43:
	mov.b32 	%f465, %r478;
	mov.b32 	%f466, %r19;
	mul.rn.f32 	%f467, %f465, %f466;
	add.rn.f32 	%f108, %f467, %f3925;
	mov.b32 	%f468, %r479;
	mov.b32 	%f469, %r20;
	mul.rn.f32 	%f470, %f468, %f469;
	add.rn.f32 	%f123, %f470, %f3925;
	mov.b32 	%f471, %r480;
	mov.b32 	%f472, %r21;
	mul.rn.f32 	%f473, %f471, %f472;
	add.rn.f32 	%f138, %f473, %f3925;
	mov.b32 	%f474, %r481;
	mov.b32 	%f475, %r22;
	mul.rn.f32 	%f476, %f474, %f475;
	add.rn.f32 	%f153, %f476, %f3925;
	bra.uni 	$L__BB3_45;
$L__BB3_584:
	setp.eq.s32 	%p547, %r350, 1;
	@%p547 bra 	$L__BB3_605;
	setp.eq.s32 	%p548, %r350, 2;
	@%p548 bra 	$L__BB3_604;
	bra.uni 	$L__BB3_607;
$L__BB3_604:
	setp.lt.f32 	%p558, %f3966, 0f00000000;
	setp.gt.f32 	%p559, %f3966, 0f40C00000;
	selp.f32 	%f3284, 0f40C00000, %f3966, %p559;
	selp.f32 	%f3966, 0f00000000, %f3284, %p558;
	bra.uni 	$L__BB3_607;
$L__BB3_590:
	setp.eq.s32 	%p541, %r350, 6;
	@%p541 bra 	$L__BB3_600;
	setp.eq.s32 	%p542, %r350, 7;
	@%p542 bra 	$L__BB3_599;
	bra.uni 	$L__BB3_607;
$L__BB3_599:
	add.rn.f32 	%f3168, %f3966, 0f40400000;
	setp.lt.f32 	%p551, %f3168, 0f00000000;
	setp.gt.f32 	%p552, %f3168, 0f40C00000;
	selp.f32 	%f3169, 0f40C00000, %f3168, %p552;
	div.rn.f32 	%f3170, %f3169, 0f40C00000;
	selp.f32 	%f3966, 0f00000000, %f3170, %p551;
	bra.uni 	$L__BB3_607;
$L__BB3_27:
	@%p2 bra 	$L__BB3_31;
	bra.uni 	$L__BB3_28;
$L__BB3_31:
	ld.v4.u32 	{%r1245, %r1246, %r1247, %r1248}, [%rd36];
	bra.uni 	$L__BB3_32;
$L__BB3_17:
	setp.eq.s64 	%p31, %rd105, 0;
	mov.u32 	%r1235, -2147483648;
	@%p31 bra 	$L__BB3_19;
	ld.u32 	%r1235, [%rd36];
$L__BB3_19:
	mov.u32 	%r1236, %r1235;
	mov.u32 	%r1237, %r1235;
	mov.u32 	%r1238, %r1235;
$L__BB3_21:
	mov.b32 	%f411, %r15;
	mul.rn.f32 	%f412, %f2, %f411;
	mov.b32 	%f413, %r1235;
	add.rn.f32 	%f48, %f412, %f413;
	mov.b32 	%f414, %r16;
	mul.rn.f32 	%f415, %f2, %f414;
	mov.b32 	%f416, %r1236;
	add.rn.f32 	%f63, %f415, %f416;
	mov.b32 	%f417, %r17;
	mul.rn.f32 	%f418, %f2, %f417;
	mov.b32 	%f419, %r1237;
	add.rn.f32 	%f78, %f418, %f419;
	mov.b32 	%f420, %r18;
	mul.rn.f32 	%f421, %f2, %f420;
	mov.b32 	%f422, %r1238;
	add.rn.f32 	%f93, %f421, %f422;
	@%p2 bra 	$L__BB3_25;
	bra.uni 	$L__BB3_22;
$L__BB3_25:
	ld.v4.u32 	{%r1240, %r1241, %r1242, %r1243}, [%rd36+16];
	bra.uni 	$L__BB3_26;
$L__BB3_22:
	setp.eq.s64 	%p32, %rd105, 0;
	mov.u32 	%r1240, -2147483648;
	@%p32 bra 	$L__BB3_24;
	ld.u32 	%r1240, [%rd36];
$L__BB3_24:
	mov.u32 	%r1241, %r1240;
	mov.u32 	%r1242, %r1240;
	mov.u32 	%r1243, %r1240;
$L__BB3_26:
	mov.b32 	%f423, %r19;
	mul.rn.f32 	%f424, %f2, %f423;
	mov.b32 	%f425, %r1240;
	add.rn.f32 	%f108, %f424, %f425;
	mov.b32 	%f426, %r20;
	mul.rn.f32 	%f427, %f2, %f426;
	mov.b32 	%f428, %r1241;
	add.rn.f32 	%f123, %f427, %f428;
	mov.b32 	%f429, %r21;
	mul.rn.f32 	%f430, %f2, %f429;
	mov.b32 	%f431, %r1242;
	add.rn.f32 	%f138, %f430, %f431;
	mov.b32 	%f432, %r22;
	mul.rn.f32 	%f433, %f2, %f432;
	mov.b32 	%f434, %r1243;
	add.rn.f32 	%f153, %f433, %f434;
	bra.uni 	$L__BB3_45;
$L__BB3_603:
	mul.rn.f32 	%f3217, %f3966, 0fBF3504F3;
	abs.f32 	%f3218, %f3217;
	add.rn.f32 	%f3219, %f3218, 0fC0800000;
	mov.f32 	%f3220, 0fC0800000;
	add.rn.f32 	%f3221, %f3218, 0f40800000;
	rcp.approx.ftz.f32 	%f3222, %f3221;
	mul.rn.f32 	%f3223, %f3219, %f3222;
	add.rn.f32 	%f3224, %f3223, 0f3F800000;
	mov.f32 	%f3225, 0f3F800000;
	fma.rn.f32 	%f3226, %f3220, %f3224, %f3218;
	neg.f32 	%f3227, %f3223;
	fma.rn.f32 	%f3228, %f3227, %f3218, %f3226;
	fma.rn.f32 	%f3229, %f3222, %f3228, %f3223;
	mov.f32 	%f3230, 0f3BE6E05B;
	mov.f32 	%f3231, 0f3A69A091;
	fma.rn.f32 	%f3232, %f3231, %f3229, %f3230;
	mov.f32 	%f3233, 0fBC81FB4B;
	fma.rn.f32 	%f3234, %f3232, %f3229, %f3233;
	mov.f32 	%f3235, 0f3D15373B;
	fma.rn.f32 	%f3236, %f3234, %f3229, %f3235;
	mov.f32 	%f3237, 0fBD887C5A;
	fma.rn.f32 	%f3238, %f3236, %f3229, %f3237;
	mov.f32 	%f3239, 0f3DC021D5;
	fma.rn.f32 	%f3240, %f3238, %f3229, %f3239;
	mov.f32 	%f3241, 0fBDCED424;
	fma.rn.f32 	%f3242, %f3240, %f3229, %f3241;
	mov.f32 	%f3243, 0f3D8B74DE;
	fma.rn.f32 	%f3244, %f3242, %f3229, %f3243;
	mov.f32 	%f3245, 0f3C7BF170;
	fma.rn.f32 	%f3246, %f3244, %f3229, %f3245;
	mov.f32 	%f3247, 0fBE0EF8D4;
	fma.rn.f32 	%f3248, %f3246, %f3229, %f3247;
	mov.f32 	%f3249, 0f3F9DD2C9;
	fma.rn.f32 	%f3250, %f3248, %f3229, %f3249;
	mov.f32 	%f3251, 0f40000000;
	fma.rn.f32 	%f3252, %f3251, %f3218, %f3225;
	rcp.approx.ftz.f32 	%f3253, %f3252;
	mul.rn.f32 	%f3254, %f3250, %f3253;
	mul.rn.f32 	%f3255, %f3254, 0fC0000000;
	fma.rn.f32 	%f3256, %f3218, %f3255, %f3250;
	sub.rn.f32 	%f3257, %f3256, %f3254;
	fma.rn.f32 	%f3258, %f3257, %f3253, %f3254;
	mul.rn.f32 	%f3259, %f3218, %f3218;
	neg.f32 	%f3260, %f3259;
	mov.f32 	%f3261, 0f3FB8AA3B;
	mul.rn.f32 	%f3262, %f3260, %f3261;
	cvt.rzi.f32.f32 	%f3263, %f3262;
	abs.f32 	%f3264, %f3263;
	setp.gt.f32 	%p555, %f3264, 0f42FC0000;
	mov.b32 	%r1066, %f3263;
	and.b32  	%r1067, %r1066, -2147483648;
	or.b32  	%r1068, %r1067, 1123811328;
	mov.b32 	%f3265, %r1068;
	selp.f32 	%f3266, %f3265, %f3263, %p555;
	mov.f32 	%f3267, 0fBF317218;
	fma.rn.f32 	%f3268, %f3266, %f3267, %f3260;
	mov.f32 	%f3269, 0f3102E308;
	fma.rn.f32 	%f3270, %f3266, %f3269, %f3268;
	mul.rn.f32 	%f3271, %f3270, 0f3FB8AA3B;
	add.rn.f32 	%f3272, %f3266, 0f4B40007F;
	mov.b32 	%r1069, %f3272;
	shl.b32 	%r1070, %r1069, 23;
	mov.b32 	%f3273, %r1070;
	ex2.approx.ftz.f32 	%f3274, %f3271;
	mul.rn.f32 	%f3275, %f3274, %f3273;
	neg.f32 	%f3276, %f3218;
	fma.rn.f32 	%f3277, %f3276, %f3218, %f3259;
	fma.rn.f32 	%f3278, %f3275, %f3277, %f3275;
	mul.rn.f32 	%f3279, %f3258, %f3278;
	setp.gt.f32 	%p556, %f3218, 0f4120E148;
	selp.f32 	%f3280, 0f00000000, %f3279, %p556;
	setp.lt.f32 	%p557, %f3217, 0f00000000;
	sub.rn.f32 	%f3281, %f3251, %f3280;
	selp.f32 	%f3282, %f3281, %f3280, %p557;
	mul.rn.f32 	%f3283, %f3282, 0f3F000000;
	mul.rn.f32 	%f3966, %f3966, %f3283;
	bra.uni 	$L__BB3_607;
$L__BB3_602:
	mul.rn.f32 	%f3194, %f3966, 0f3D372713;
	mul.rn.f32 	%f3195, %f3966, %f3194;
	mul.rn.f32 	%f3196, %f3966, %f3195;
	add.rn.f32 	%f3197, %f3966, %f3196;
	mul.rn.f32 	%f3198, %f3197, 0fBFCC422A;
	mov.f32 	%f3199, 0f3F000000;
	mov.f32 	%f3200, 0f3BBB989D;
	fma.rn.f32 	%f3201, %f3198, %f3200, %f3199;
	mov.f32 	%f3202, 0f3FB8AA3B;
	mov.f32 	%f3203, 0f437C0000;
	cvt.sat.f32.f32 	%f3204, %f3201;
	mov.f32 	%f3205, 0f4B400001;
	fma.rm.f32 	%f3206, %f3204, %f3203, %f3205;
	add.rn.f32 	%f3207, %f3206, 0fCB40007F;
	neg.f32 	%f3208, %f3207;
	fma.rn.f32 	%f3209, %f3198, %f3202, %f3208;
	mov.f32 	%f3210, 0f32A57060;
	fma.rn.f32 	%f3211, %f3198, %f3210, %f3209;
	mov.b32 	%r1064, %f3206;
	shl.b32 	%r1065, %r1064, 23;
	mov.b32 	%f3212, %r1065;
	ex2.approx.ftz.f32 	%f3213, %f3211;
	mul.rn.f32 	%f3214, %f3213, %f3212;
	add.rn.f32 	%f3215, %f3214, 0f3F800000;
	rcp.rn.f32 	%f3216, %f3215;
	mul.rn.f32 	%f3966, %f3966, %f3216;
	bra.uni 	$L__BB3_607;
$L__BB3_598:
	neg.f32 	%f3150, %f3966;
	mov.f32 	%f3151, 0f3F000000;
	mov.f32 	%f3152, 0f3BBB989D;
	fma.rn.f32 	%f3153, %f3150, %f3152, %f3151;
	mov.f32 	%f3154, 0f3FB8AA3B;
	mov.f32 	%f3155, 0f437C0000;
	cvt.sat.f32.f32 	%f3156, %f3153;
	mov.f32 	%f3157, 0f4B400001;
	fma.rm.f32 	%f3158, %f3156, %f3155, %f3157;
	add.rn.f32 	%f3159, %f3158, 0fCB40007F;
	neg.f32 	%f3160, %f3159;
	fma.rn.f32 	%f3161, %f3150, %f3154, %f3160;
	mov.f32 	%f3162, 0f32A57060;
	fma.rn.f32 	%f3163, %f3150, %f3162, %f3161;
	mov.b32 	%r1060, %f3158;
	shl.b32 	%r1061, %r1060, 23;
	mov.b32 	%f3164, %r1061;
	ex2.approx.ftz.f32 	%f3165, %f3163;
	mul.rn.f32 	%f3166, %f3165, %f3164;
	add.rn.f32 	%f3167, %f3166, 0f3F800000;
	rcp.rn.f32 	%f3966, %f3167;
	bra.uni 	$L__BB3_607;
$L__BB3_606:
	setp.gt.f32 	%p561, %f3966, 0f00000000;
	mul.rn.f32 	%f3285, %f3966, %f1;
	selp.f32 	%f3966, %f3966, %f3285, %p561;
	bra.uni 	$L__BB3_607;
$L__BB3_605:
	setp.lt.f32 	%p560, %f3966, 0f00000000;
	selp.f32 	%f3966, 0f00000000, %f3966, %p560;
	bra.uni 	$L__BB3_607;
$L__BB3_600:
	add.rn.f32 	%f3171, %f3966, 0f40400000;
	setp.lt.f32 	%p553, %f3171, 0f00000000;
	setp.gt.f32 	%p554, %f3171, 0f40C00000;
	selp.f32 	%f3172, 0f40C00000, %f3171, %p554;
	div.rn.f32 	%f3173, %f3172, 0f40C00000;
	selp.f32 	%f3174, 0f00000000, %f3173, %p553;
	mul.rn.f32 	%f3966, %f3966, %f3174;
	bra.uni 	$L__BB3_607;
$L__BB3_28:
	setp.eq.s64 	%p33, %rd105, 0;
	mov.u32 	%r1245, -2147483648;
	@%p33 bra 	$L__BB3_30;
	ld.u32 	%r1245, [%rd36];
$L__BB3_30:
	mov.u32 	%r1246, %r1245;
	mov.u32 	%r1247, %r1245;
	mov.u32 	%r1248, %r1245;
$L__BB3_32:
	mov.b32 	%f435, %r1245;
	mov.b32 	%f436, %r15;
	add.rn.f32 	%f48, %f436, %f435;
	mov.b32 	%f437, %r1246;
	mov.b32 	%f438, %r16;
	add.rn.f32 	%f63, %f438, %f437;
	mov.b32 	%f439, %r1247;
	mov.b32 	%f440, %r17;
	add.rn.f32 	%f78, %f440, %f439;
	mov.b32 	%f441, %r1248;
	mov.b32 	%f442, %r18;
	add.rn.f32 	%f93, %f442, %f441;
	@%p2 bra 	$L__BB3_36;
	bra.uni 	$L__BB3_33;
$L__BB3_36:
	ld.v4.u32 	{%r1250, %r1251, %r1252, %r1253}, [%rd36+16];
	bra.uni 	$L__BB3_37;
$L__BB3_33:
	setp.eq.s64 	%p34, %rd105, 0;
	mov.u32 	%r1250, -2147483648;
	@%p34 bra 	$L__BB3_35;
	ld.u32 	%r1250, [%rd36];
$L__BB3_35:
	mov.u32 	%r1251, %r1250;
	mov.u32 	%r1252, %r1250;
	mov.u32 	%r1253, %r1250;
$L__BB3_37:
	mov.b32 	%f443, %r1250;
	mov.b32 	%f444, %r19;
	add.rn.f32 	%f108, %f444, %f443;
	mov.b32 	%f445, %r1251;
	mov.b32 	%f446, %r20;
	add.rn.f32 	%f123, %f446, %f445;
	mov.b32 	%f447, %r1252;
	mov.b32 	%f448, %r21;
	add.rn.f32 	%f138, %f448, %f447;
	mov.b32 	%f449, %r1253;
	mov.b32 	%f450, %r22;
	add.rn.f32 	%f153, %f450, %f449;
$L__BB3_45:
	@%p10 bra 	$L__BB3_47;
	and.b32  	%r482, %r1233, 32767;
	shl.b32 	%r483, %r1233, 13;
	and.b32  	%r484, %r483, 268427264;
	add.s32 	%r485, %r484, 939524096;
	setp.gt.u32 	%p38, %r482, 31743;
	or.b32  	%r486, %r484, 2139095040;
	selp.b32 	%r487, %r486, %r485, %p38;
	setp.lt.u32 	%p39, %r482, 1024;
	cvt.rn.f32.u32 	%f521, %r482;
	mul.rn.f32 	%f522, %f521, 0f33800000;
	mov.b32 	%r488, %f522;
	selp.b32 	%r489, %r488, %r487, %p39;
	shl.b32 	%r490, %r1233, 16;
	and.b32  	%r491, %r490, -2147483648;
	or.b32  	%r492, %r489, %r491;
	mov.b32 	%f523, %r492;
	add.rn.f32 	%f48, %f48, %f523;
$L__BB3_47:
	setp.gt.s32 	%p40, %r350, 5;
	@%p40 bra 	$L__BB3_54;
	setp.gt.s32 	%p47, %r350, 2;
	@%p47 bra 	$L__BB3_51;
	bra.uni 	$L__BB3_49;
$L__BB3_51:
	setp.eq.s32 	%p48, %r350, 3;
	@%p48 bra 	$L__BB3_68;
	setp.eq.s32 	%p49, %r350, 4;
	@%p49 bra 	$L__BB3_67;
	setp.eq.s32 	%p50, %r350, 5;
	@%p50 bra 	$L__BB3_66;
	bra.uni 	$L__BB3_72;
$L__BB3_66:
	neg.f32 	%f567, %f48;
	mov.f32 	%f568, 0f3F000000;
	mov.f32 	%f569, 0f3BBB989D;
	fma.rn.f32 	%f570, %f567, %f569, %f568;
	mov.f32 	%f571, 0f3FB8AA3B;
	mov.f32 	%f572, 0f437C0000;
	cvt.sat.f32.f32 	%f573, %f570;
	mov.f32 	%f574, 0f4B400001;
	fma.rm.f32 	%f575, %f573, %f572, %f574;
	add.rn.f32 	%f576, %f575, 0fCB40007F;
	neg.f32 	%f577, %f576;
	fma.rn.f32 	%f578, %f567, %f571, %f577;
	mov.f32 	%f579, 0f32A57060;
	fma.rn.f32 	%f580, %f567, %f579, %f578;
	mov.b32 	%r499, %f575;
	shl.b32 	%r500, %r499, 23;
	mov.b32 	%f581, %r500;
	ex2.approx.ftz.f32 	%f582, %f580;
	mul.rn.f32 	%f583, %f582, %f581;
	add.rn.f32 	%f584, %f583, 0f3F800000;
	rcp.rn.f32 	%f585, %f584;
	mul.rn.f32 	%f48, %f48, %f585;
	bra.uni 	$L__BB3_72;
$L__BB3_54:
	setp.gt.s32 	%p41, %r350, 7;
	@%p41 bra 	$L__BB3_57;
	bra.uni 	$L__BB3_55;
$L__BB3_57:
	setp.eq.s32 	%p42, %r350, 8;
	@%p42 bra 	$L__BB3_63;
	setp.eq.s32 	%p43, %r350, 10;
	@%p43 bra 	$L__BB3_71;
	setp.ne.s32 	%p44, %r350, 9;
	@%p44 bra 	$L__BB3_72;
	abs.f32 	%f49, %f48;
	setp.ltu.f32 	%p53, %f49, 0f3F19999A;
	@%p53 bra 	$L__BB3_62;
	bra.uni 	$L__BB3_61;
$L__BB3_62:
	mul.rn.f32 	%f532, %f48, %f48;
	mov.f32 	%f533, 0fBD563CAE;
	mov.f32 	%f534, 0f3C80F082;
	fma.rn.f32 	%f535, %f534, %f532, %f533;
	mov.f32 	%f536, 0f3E085941;
	fma.rn.f32 	%f537, %f535, %f532, %f536;
	mov.f32 	%f538, 0fBEAAA9ED;
	fma.rn.f32 	%f539, %f537, %f532, %f538;
	mov.f32 	%f540, 0f00000000;
	fma.rn.f32 	%f541, %f539, %f532, %f540;
	fma.rn.f32 	%f48, %f541, %f48, %f48;
	bra.uni 	$L__BB3_72;
$L__BB3_49:
	setp.eq.s32 	%p51, %r350, 1;
	@%p51 bra 	$L__BB3_70;
	setp.eq.s32 	%p52, %r350, 2;
	@%p52 bra 	$L__BB3_69;
	bra.uni 	$L__BB3_72;
$L__BB3_69:
	setp.lt.f32 	%p62, %f48, 0f00000000;
	setp.gt.f32 	%p63, %f48, 0f40C00000;
	selp.f32 	%f676, 0f40C00000, %f48, %p63;
	selp.f32 	%f48, 0f00000000, %f676, %p62;
	bra.uni 	$L__BB3_72;
$L__BB3_55:
	setp.eq.s32 	%p45, %r350, 6;
	@%p45 bra 	$L__BB3_65;
	setp.eq.s32 	%p46, %r350, 7;
	@%p46 bra 	$L__BB3_64;
	bra.uni 	$L__BB3_72;
$L__BB3_64:
	add.rn.f32 	%f560, %f48, 0f40400000;
	setp.lt.f32 	%p55, %f560, 0f00000000;
	setp.gt.f32 	%p56, %f560, 0f40C00000;
	selp.f32 	%f561, 0f40C00000, %f560, %p56;
	div.rn.f32 	%f562, %f561, 0f40C00000;
	selp.f32 	%f48, 0f00000000, %f562, %p55;
	bra.uni 	$L__BB3_72;
$L__BB3_68:
	mul.rn.f32 	%f609, %f48, 0fBF3504F3;
	abs.f32 	%f610, %f609;
	add.rn.f32 	%f611, %f610, 0fC0800000;
	mov.f32 	%f612, 0fC0800000;
	add.rn.f32 	%f613, %f610, 0f40800000;
	rcp.approx.ftz.f32 	%f614, %f613;
	mul.rn.f32 	%f615, %f611, %f614;
	add.rn.f32 	%f616, %f615, 0f3F800000;
	mov.f32 	%f617, 0f3F800000;
	fma.rn.f32 	%f618, %f612, %f616, %f610;
	neg.f32 	%f619, %f615;
	fma.rn.f32 	%f620, %f619, %f610, %f618;
	fma.rn.f32 	%f621, %f614, %f620, %f615;
	mov.f32 	%f622, 0f3BE6E05B;
	mov.f32 	%f623, 0f3A69A091;
	fma.rn.f32 	%f624, %f623, %f621, %f622;
	mov.f32 	%f625, 0fBC81FB4B;
	fma.rn.f32 	%f626, %f624, %f621, %f625;
	mov.f32 	%f627, 0f3D15373B;
	fma.rn.f32 	%f628, %f626, %f621, %f627;
	mov.f32 	%f629, 0fBD887C5A;
	fma.rn.f32 	%f630, %f628, %f621, %f629;
	mov.f32 	%f631, 0f3DC021D5;
	fma.rn.f32 	%f632, %f630, %f621, %f631;
	mov.f32 	%f633, 0fBDCED424;
	fma.rn.f32 	%f634, %f632, %f621, %f633;
	mov.f32 	%f635, 0f3D8B74DE;
	fma.rn.f32 	%f636, %f634, %f621, %f635;
	mov.f32 	%f637, 0f3C7BF170;
	fma.rn.f32 	%f638, %f636, %f621, %f637;
	mov.f32 	%f639, 0fBE0EF8D4;
	fma.rn.f32 	%f640, %f638, %f621, %f639;
	mov.f32 	%f641, 0f3F9DD2C9;
	fma.rn.f32 	%f642, %f640, %f621, %f641;
	mov.f32 	%f643, 0f40000000;
	fma.rn.f32 	%f644, %f643, %f610, %f617;
	rcp.approx.ftz.f32 	%f645, %f644;
	mul.rn.f32 	%f646, %f642, %f645;
	mul.rn.f32 	%f647, %f646, 0fC0000000;
	fma.rn.f32 	%f648, %f610, %f647, %f642;
	sub.rn.f32 	%f649, %f648, %f646;
	fma.rn.f32 	%f650, %f649, %f645, %f646;
	mul.rn.f32 	%f651, %f610, %f610;
	neg.f32 	%f652, %f651;
	mov.f32 	%f653, 0f3FB8AA3B;
	mul.rn.f32 	%f654, %f652, %f653;
	cvt.rzi.f32.f32 	%f655, %f654;
	abs.f32 	%f656, %f655;
	setp.gt.f32 	%p59, %f656, 0f42FC0000;
	mov.b32 	%r503, %f655;
	and.b32  	%r504, %r503, -2147483648;
	or.b32  	%r505, %r504, 1123811328;
	mov.b32 	%f657, %r505;
	selp.f32 	%f658, %f657, %f655, %p59;
	mov.f32 	%f659, 0fBF317218;
	fma.rn.f32 	%f660, %f658, %f659, %f652;
	mov.f32 	%f661, 0f3102E308;
	fma.rn.f32 	%f662, %f658, %f661, %f660;
	mul.rn.f32 	%f663, %f662, 0f3FB8AA3B;
	add.rn.f32 	%f664, %f658, 0f4B40007F;
	mov.b32 	%r506, %f664;
	shl.b32 	%r507, %r506, 23;
	mov.b32 	%f665, %r507;
	ex2.approx.ftz.f32 	%f666, %f663;
	mul.rn.f32 	%f667, %f666, %f665;
	neg.f32 	%f668, %f610;
	fma.rn.f32 	%f669, %f668, %f610, %f651;
	fma.rn.f32 	%f670, %f667, %f669, %f667;
	mul.rn.f32 	%f671, %f650, %f670;
	setp.gt.f32 	%p60, %f610, 0f4120E148;
	selp.f32 	%f672, 0f00000000, %f671, %p60;
	setp.lt.f32 	%p61, %f609, 0f00000000;
	sub.rn.f32 	%f673, %f643, %f672;
	selp.f32 	%f674, %f673, %f672, %p61;
	mul.rn.f32 	%f675, %f674, 0f3F000000;
	mul.rn.f32 	%f48, %f48, %f675;
	bra.uni 	$L__BB3_72;
$L__BB3_67:
	mul.rn.f32 	%f586, %f48, 0f3D372713;
	mul.rn.f32 	%f587, %f48, %f586;
	mul.rn.f32 	%f588, %f48, %f587;
	add.rn.f32 	%f589, %f48, %f588;
	mul.rn.f32 	%f590, %f589, 0fBFCC422A;
	mov.f32 	%f591, 0f3F000000;
	mov.f32 	%f592, 0f3BBB989D;
	fma.rn.f32 	%f593, %f590, %f592, %f591;
	mov.f32 	%f594, 0f3FB8AA3B;
	mov.f32 	%f595, 0f437C0000;
	cvt.sat.f32.f32 	%f596, %f593;
	mov.f32 	%f597, 0f4B400001;
	fma.rm.f32 	%f598, %f596, %f595, %f597;
	add.rn.f32 	%f599, %f598, 0fCB40007F;
	neg.f32 	%f600, %f599;
	fma.rn.f32 	%f601, %f590, %f594, %f600;
	mov.f32 	%f602, 0f32A57060;
	fma.rn.f32 	%f603, %f590, %f602, %f601;
	mov.b32 	%r501, %f598;
	shl.b32 	%r502, %r501, 23;
	mov.b32 	%f604, %r502;
	ex2.approx.ftz.f32 	%f605, %f603;
	mul.rn.f32 	%f606, %f605, %f604;
	add.rn.f32 	%f607, %f606, 0f3F800000;
	rcp.rn.f32 	%f608, %f607;
	mul.rn.f32 	%f48, %f48, %f608;
	bra.uni 	$L__BB3_72;
$L__BB3_63:
	neg.f32 	%f542, %f48;
	mov.f32 	%f543, 0f3F000000;
	mov.f32 	%f544, 0f3BBB989D;
	fma.rn.f32 	%f545, %f542, %f544, %f543;
	mov.f32 	%f546, 0f3FB8AA3B;
	mov.f32 	%f547, 0f437C0000;
	cvt.sat.f32.f32 	%f548, %f545;
	mov.f32 	%f549, 0f4B400001;
	fma.rm.f32 	%f550, %f548, %f547, %f549;
	add.rn.f32 	%f551, %f550, 0fCB40007F;
	neg.f32 	%f552, %f551;
	fma.rn.f32 	%f553, %f542, %f546, %f552;
	mov.f32 	%f554, 0f32A57060;
	fma.rn.f32 	%f555, %f542, %f554, %f553;
	mov.b32 	%r497, %f550;
	shl.b32 	%r498, %r497, 23;
	mov.b32 	%f556, %r498;
	ex2.approx.ftz.f32 	%f557, %f555;
	mul.rn.f32 	%f558, %f557, %f556;
	add.rn.f32 	%f559, %f558, 0f3F800000;
	rcp.rn.f32 	%f48, %f559;
	bra.uni 	$L__BB3_72;
$L__BB3_71:
	setp.gt.f32 	%p65, %f48, 0f00000000;
	mul.rn.f32 	%f677, %f48, %f1;
	selp.f32 	%f48, %f48, %f677, %p65;
	bra.uni 	$L__BB3_72;
$L__BB3_70:
	setp.lt.f32 	%p64, %f48, 0f00000000;
	selp.f32 	%f48, 0f00000000, %f48, %p64;
	bra.uni 	$L__BB3_72;
$L__BB3_65:
	add.rn.f32 	%f563, %f48, 0f40400000;
	setp.lt.f32 	%p57, %f563, 0f00000000;
	setp.gt.f32 	%p58, %f563, 0f40C00000;
	selp.f32 	%f564, 0f40C00000, %f563, %p58;
	div.rn.f32 	%f565, %f564, 0f40C00000;
	selp.f32 	%f566, 0f00000000, %f565, %p57;
	mul.rn.f32 	%f48, %f48, %f566;
	bra.uni 	$L__BB3_72;
$L__BB3_61:
	mul.rn.f32 	%f524, %f49, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f525, %f524;
	add.rn.f32 	%f526, %f525, 0f3F800000;
	mov.f32 	%f527, 0f3F800000;
	rcp.approx.ftz.f32 	%f528, %f526;
	mov.f32 	%f529, 0fC0000000;
	fma.rn.f32 	%f530, %f528, %f529, %f527;
	setp.ge.f32 	%p54, %f49, 0f41102CB4;
	selp.f32 	%f531, 0f3F800000, %f530, %p54;
	mov.b32 	%r493, %f531;
	mov.b32 	%r494, %f48;
	and.b32  	%r495, %r494, -2147483648;
	or.b32  	%r496, %r495, %r493;
	mov.b32 	%f48, %r496;
$L__BB3_72:
	mov.b32 	%r87, %f48;
	shr.u32 	%r508, %r87, 16;
	and.b32  	%r88, %r508, 32768;
	and.b32  	%r89, %r87, 2147483647;
	setp.gt.u32 	%p66, %r89, 2139095040;
	@%p66 bra 	$L__BB3_78;
	bra.uni 	$L__BB3_73;
$L__BB3_78:
	or.b32  	%r1254, %r88, 32256;
	bra.uni 	$L__BB3_79;
$L__BB3_73:
	setp.gt.u32 	%p67, %r89, 1199566847;
	@%p67 bra 	$L__BB3_77;
	bra.uni 	$L__BB3_74;
$L__BB3_77:
	or.b32  	%r1254, %r88, 31744;
	bra.uni 	$L__BB3_79;
$L__BB3_74:
	setp.lt.u32 	%p68, %r89, 947912704;
	@%p68 bra 	$L__BB3_76;
	bra.uni 	$L__BB3_75;
$L__BB3_76:
	mov.b32 	%f678, %r89;
	add.rn.f32 	%f679, %f678, 0f3F000000;
	mov.b32 	%r514, %f679;
	add.s32 	%r515, %r514, -1056964608;
	or.b32  	%r1254, %r515, %r88;
	bra.uni 	$L__BB3_79;
$L__BB3_75:
	shr.u32 	%r509, %r87, 13;
	and.b32  	%r510, %r509, 1;
	add.s32 	%r511, %r89, %r510;
	add.s32 	%r512, %r511, -939520001;
	shr.u32 	%r513, %r512, 13;
	or.b32  	%r1254, %r513, %r88;
$L__BB3_79:
	@%p10 bra 	$L__BB3_81;
	shr.u32 	%r516, %r1233, 16;
	and.b32  	%r517, %r516, 32767;
	shr.u32 	%r518, %r1233, 3;
	and.b32  	%r519, %r518, 268427264;
	add.s32 	%r520, %r519, 939524096;
	setp.gt.u32 	%p70, %r517, 31743;
	or.b32  	%r521, %r519, 2139095040;
	selp.b32 	%r522, %r521, %r520, %p70;
	setp.lt.u32 	%p71, %r517, 1024;
	cvt.rn.f32.u32 	%f680, %r517;
	mul.rn.f32 	%f681, %f680, 0f33800000;
	mov.b32 	%r523, %f681;
	selp.b32 	%r524, %r523, %r522, %p71;
	and.b32  	%r525, %r1233, -2147483648;
	or.b32  	%r526, %r524, %r525;
	mov.b32 	%f682, %r526;
	add.rn.f32 	%f63, %f63, %f682;
$L__BB3_81:
	@%p40 bra 	$L__BB3_88;
	setp.gt.s32 	%p79, %r350, 2;
	@%p79 bra 	$L__BB3_85;
	bra.uni 	$L__BB3_83;
$L__BB3_85:
	setp.eq.s32 	%p80, %r350, 3;
	@%p80 bra 	$L__BB3_102;
	setp.eq.s32 	%p81, %r350, 4;
	@%p81 bra 	$L__BB3_101;
	setp.eq.s32 	%p82, %r350, 5;
	@%p82 bra 	$L__BB3_100;
	bra.uni 	$L__BB3_106;
$L__BB3_100:
	neg.f32 	%f726, %f63;
	mov.f32 	%f727, 0f3F000000;
	mov.f32 	%f728, 0f3BBB989D;
	fma.rn.f32 	%f729, %f726, %f728, %f727;
	mov.f32 	%f730, 0f3FB8AA3B;
	mov.f32 	%f731, 0f437C0000;
	cvt.sat.f32.f32 	%f732, %f729;
	mov.f32 	%f733, 0f4B400001;
	fma.rm.f32 	%f734, %f732, %f731, %f733;
	add.rn.f32 	%f735, %f734, 0fCB40007F;
	neg.f32 	%f736, %f735;
	fma.rn.f32 	%f737, %f726, %f730, %f736;
	mov.f32 	%f738, 0f32A57060;
	fma.rn.f32 	%f739, %f726, %f738, %f737;
	mov.b32 	%r533, %f734;
	shl.b32 	%r534, %r533, 23;
	mov.b32 	%f740, %r534;
	ex2.approx.ftz.f32 	%f741, %f739;
	mul.rn.f32 	%f742, %f741, %f740;
	add.rn.f32 	%f743, %f742, 0f3F800000;
	rcp.rn.f32 	%f744, %f743;
	mul.rn.f32 	%f63, %f63, %f744;
	bra.uni 	$L__BB3_106;
$L__BB3_88:
	setp.gt.s32 	%p73, %r350, 7;
	@%p73 bra 	$L__BB3_91;
	bra.uni 	$L__BB3_89;
$L__BB3_91:
	setp.eq.s32 	%p74, %r350, 8;
	@%p74 bra 	$L__BB3_97;
	setp.eq.s32 	%p75, %r350, 10;
	@%p75 bra 	$L__BB3_105;
	setp.ne.s32 	%p76, %r350, 9;
	@%p76 bra 	$L__BB3_106;
	abs.f32 	%f64, %f63;
	setp.ltu.f32 	%p85, %f64, 0f3F19999A;
	@%p85 bra 	$L__BB3_96;
	bra.uni 	$L__BB3_95;
$L__BB3_96:
	mul.rn.f32 	%f691, %f63, %f63;
	mov.f32 	%f692, 0fBD563CAE;
	mov.f32 	%f693, 0f3C80F082;
	fma.rn.f32 	%f694, %f693, %f691, %f692;
	mov.f32 	%f695, 0f3E085941;
	fma.rn.f32 	%f696, %f694, %f691, %f695;
	mov.f32 	%f697, 0fBEAAA9ED;
	fma.rn.f32 	%f698, %f696, %f691, %f697;
	mov.f32 	%f699, 0f00000000;
	fma.rn.f32 	%f700, %f698, %f691, %f699;
	fma.rn.f32 	%f63, %f700, %f63, %f63;
	bra.uni 	$L__BB3_106;
$L__BB3_83:
	setp.eq.s32 	%p83, %r350, 1;
	@%p83 bra 	$L__BB3_104;
	setp.eq.s32 	%p84, %r350, 2;
	@%p84 bra 	$L__BB3_103;
	bra.uni 	$L__BB3_106;
$L__BB3_103:
	setp.lt.f32 	%p94, %f63, 0f00000000;
	setp.gt.f32 	%p95, %f63, 0f40C00000;
	selp.f32 	%f835, 0f40C00000, %f63, %p95;
	selp.f32 	%f63, 0f00000000, %f835, %p94;
	bra.uni 	$L__BB3_106;
$L__BB3_89:
	setp.eq.s32 	%p77, %r350, 6;
	@%p77 bra 	$L__BB3_99;
	setp.eq.s32 	%p78, %r350, 7;
	@%p78 bra 	$L__BB3_98;
	bra.uni 	$L__BB3_106;
$L__BB3_98:
	add.rn.f32 	%f719, %f63, 0f40400000;
	setp.lt.f32 	%p87, %f719, 0f00000000;
	setp.gt.f32 	%p88, %f719, 0f40C00000;
	selp.f32 	%f720, 0f40C00000, %f719, %p88;
	div.rn.f32 	%f721, %f720, 0f40C00000;
	selp.f32 	%f63, 0f00000000, %f721, %p87;
	bra.uni 	$L__BB3_106;
$L__BB3_102:
	mul.rn.f32 	%f768, %f63, 0fBF3504F3;
	abs.f32 	%f769, %f768;
	add.rn.f32 	%f770, %f769, 0fC0800000;
	mov.f32 	%f771, 0fC0800000;
	add.rn.f32 	%f772, %f769, 0f40800000;
	rcp.approx.ftz.f32 	%f773, %f772;
	mul.rn.f32 	%f774, %f770, %f773;
	add.rn.f32 	%f775, %f774, 0f3F800000;
	mov.f32 	%f776, 0f3F800000;
	fma.rn.f32 	%f777, %f771, %f775, %f769;
	neg.f32 	%f778, %f774;
	fma.rn.f32 	%f779, %f778, %f769, %f777;
	fma.rn.f32 	%f780, %f773, %f779, %f774;
	mov.f32 	%f781, 0f3BE6E05B;
	mov.f32 	%f782, 0f3A69A091;
	fma.rn.f32 	%f783, %f782, %f780, %f781;
	mov.f32 	%f784, 0fBC81FB4B;
	fma.rn.f32 	%f785, %f783, %f780, %f784;
	mov.f32 	%f786, 0f3D15373B;
	fma.rn.f32 	%f787, %f785, %f780, %f786;
	mov.f32 	%f788, 0fBD887C5A;
	fma.rn.f32 	%f789, %f787, %f780, %f788;
	mov.f32 	%f790, 0f3DC021D5;
	fma.rn.f32 	%f791, %f789, %f780, %f790;
	mov.f32 	%f792, 0fBDCED424;
	fma.rn.f32 	%f793, %f791, %f780, %f792;
	mov.f32 	%f794, 0f3D8B74DE;
	fma.rn.f32 	%f795, %f793, %f780, %f794;
	mov.f32 	%f796, 0f3C7BF170;
	fma.rn.f32 	%f797, %f795, %f780, %f796;
	mov.f32 	%f798, 0fBE0EF8D4;
	fma.rn.f32 	%f799, %f797, %f780, %f798;
	mov.f32 	%f800, 0f3F9DD2C9;
	fma.rn.f32 	%f801, %f799, %f780, %f800;
	mov.f32 	%f802, 0f40000000;
	fma.rn.f32 	%f803, %f802, %f769, %f776;
	rcp.approx.ftz.f32 	%f804, %f803;
	mul.rn.f32 	%f805, %f801, %f804;
	mul.rn.f32 	%f806, %f805, 0fC0000000;
	fma.rn.f32 	%f807, %f769, %f806, %f801;
	sub.rn.f32 	%f808, %f807, %f805;
	fma.rn.f32 	%f809, %f808, %f804, %f805;
	mul.rn.f32 	%f810, %f769, %f769;
	neg.f32 	%f811, %f810;
	mov.f32 	%f812, 0f3FB8AA3B;
	mul.rn.f32 	%f813, %f811, %f812;
	cvt.rzi.f32.f32 	%f814, %f813;
	abs.f32 	%f815, %f814;
	setp.gt.f32 	%p91, %f815, 0f42FC0000;
	mov.b32 	%r537, %f814;
	and.b32  	%r538, %r537, -2147483648;
	or.b32  	%r539, %r538, 1123811328;
	mov.b32 	%f816, %r539;
	selp.f32 	%f817, %f816, %f814, %p91;
	mov.f32 	%f818, 0fBF317218;
	fma.rn.f32 	%f819, %f817, %f818, %f811;
	mov.f32 	%f820, 0f3102E308;
	fma.rn.f32 	%f821, %f817, %f820, %f819;
	mul.rn.f32 	%f822, %f821, 0f3FB8AA3B;
	add.rn.f32 	%f823, %f817, 0f4B40007F;
	mov.b32 	%r540, %f823;
	shl.b32 	%r541, %r540, 23;
	mov.b32 	%f824, %r541;
	ex2.approx.ftz.f32 	%f825, %f822;
	mul.rn.f32 	%f826, %f825, %f824;
	neg.f32 	%f827, %f769;
	fma.rn.f32 	%f828, %f827, %f769, %f810;
	fma.rn.f32 	%f829, %f826, %f828, %f826;
	mul.rn.f32 	%f830, %f809, %f829;
	setp.gt.f32 	%p92, %f769, 0f4120E148;
	selp.f32 	%f831, 0f00000000, %f830, %p92;
	setp.lt.f32 	%p93, %f768, 0f00000000;
	sub.rn.f32 	%f832, %f802, %f831;
	selp.f32 	%f833, %f832, %f831, %p93;
	mul.rn.f32 	%f834, %f833, 0f3F000000;
	mul.rn.f32 	%f63, %f63, %f834;
	bra.uni 	$L__BB3_106;
$L__BB3_101:
	mul.rn.f32 	%f745, %f63, 0f3D372713;
	mul.rn.f32 	%f746, %f63, %f745;
	mul.rn.f32 	%f747, %f63, %f746;
	add.rn.f32 	%f748, %f63, %f747;
	mul.rn.f32 	%f749, %f748, 0fBFCC422A;
	mov.f32 	%f750, 0f3F000000;
	mov.f32 	%f751, 0f3BBB989D;
	fma.rn.f32 	%f752, %f749, %f751, %f750;
	mov.f32 	%f753, 0f3FB8AA3B;
	mov.f32 	%f754, 0f437C0000;
	cvt.sat.f32.f32 	%f755, %f752;
	mov.f32 	%f756, 0f4B400001;
	fma.rm.f32 	%f757, %f755, %f754, %f756;
	add.rn.f32 	%f758, %f757, 0fCB40007F;
	neg.f32 	%f759, %f758;
	fma.rn.f32 	%f760, %f749, %f753, %f759;
	mov.f32 	%f761, 0f32A57060;
	fma.rn.f32 	%f762, %f749, %f761, %f760;
	mov.b32 	%r535, %f757;
	shl.b32 	%r536, %r535, 23;
	mov.b32 	%f763, %r536;
	ex2.approx.ftz.f32 	%f764, %f762;
	mul.rn.f32 	%f765, %f764, %f763;
	add.rn.f32 	%f766, %f765, 0f3F800000;
	rcp.rn.f32 	%f767, %f766;
	mul.rn.f32 	%f63, %f63, %f767;
	bra.uni 	$L__BB3_106;
$L__BB3_97:
	neg.f32 	%f701, %f63;
	mov.f32 	%f702, 0f3F000000;
	mov.f32 	%f703, 0f3BBB989D;
	fma.rn.f32 	%f704, %f701, %f703, %f702;
	mov.f32 	%f705, 0f3FB8AA3B;
	mov.f32 	%f706, 0f437C0000;
	cvt.sat.f32.f32 	%f707, %f704;
	mov.f32 	%f708, 0f4B400001;
	fma.rm.f32 	%f709, %f707, %f706, %f708;
	add.rn.f32 	%f710, %f709, 0fCB40007F;
	neg.f32 	%f711, %f710;
	fma.rn.f32 	%f712, %f701, %f705, %f711;
	mov.f32 	%f713, 0f32A57060;
	fma.rn.f32 	%f714, %f701, %f713, %f712;
	mov.b32 	%r531, %f709;
	shl.b32 	%r532, %r531, 23;
	mov.b32 	%f715, %r532;
	ex2.approx.ftz.f32 	%f716, %f714;
	mul.rn.f32 	%f717, %f716, %f715;
	add.rn.f32 	%f718, %f717, 0f3F800000;
	rcp.rn.f32 	%f63, %f718;
	bra.uni 	$L__BB3_106;
$L__BB3_105:
	setp.gt.f32 	%p97, %f63, 0f00000000;
	mul.rn.f32 	%f836, %f63, %f1;
	selp.f32 	%f63, %f63, %f836, %p97;
	bra.uni 	$L__BB3_106;
$L__BB3_104:
	setp.lt.f32 	%p96, %f63, 0f00000000;
	selp.f32 	%f63, 0f00000000, %f63, %p96;
	bra.uni 	$L__BB3_106;
$L__BB3_99:
	add.rn.f32 	%f722, %f63, 0f40400000;
	setp.lt.f32 	%p89, %f722, 0f00000000;
	setp.gt.f32 	%p90, %f722, 0f40C00000;
	selp.f32 	%f723, 0f40C00000, %f722, %p90;
	div.rn.f32 	%f724, %f723, 0f40C00000;
	selp.f32 	%f725, 0f00000000, %f724, %p89;
	mul.rn.f32 	%f63, %f63, %f725;
	bra.uni 	$L__BB3_106;
$L__BB3_95:
	mul.rn.f32 	%f683, %f64, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f684, %f683;
	add.rn.f32 	%f685, %f684, 0f3F800000;
	mov.f32 	%f686, 0f3F800000;
	rcp.approx.ftz.f32 	%f687, %f685;
	mov.f32 	%f688, 0fC0000000;
	fma.rn.f32 	%f689, %f687, %f688, %f686;
	setp.ge.f32 	%p86, %f64, 0f41102CB4;
	selp.f32 	%f690, 0f3F800000, %f689, %p86;
	mov.b32 	%r527, %f690;
	mov.b32 	%r528, %f63;
	and.b32  	%r529, %r528, -2147483648;
	or.b32  	%r530, %r529, %r527;
	mov.b32 	%f63, %r530;
$L__BB3_106:
	mov.b32 	%r95, %f63;
	shr.u32 	%r542, %r95, 16;
	and.b32  	%r96, %r542, 32768;
	and.b32  	%r97, %r95, 2147483647;
	setp.gt.u32 	%p98, %r97, 2139095040;
	@%p98 bra 	$L__BB3_112;
	bra.uni 	$L__BB3_107;
$L__BB3_112:
	or.b32  	%r1255, %r96, 32256;
	bra.uni 	$L__BB3_113;
$L__BB3_107:
	setp.gt.u32 	%p99, %r97, 1199566847;
	@%p99 bra 	$L__BB3_111;
	bra.uni 	$L__BB3_108;
$L__BB3_111:
	or.b32  	%r1255, %r96, 31744;
	bra.uni 	$L__BB3_113;
$L__BB3_108:
	setp.lt.u32 	%p100, %r97, 947912704;
	@%p100 bra 	$L__BB3_110;
	bra.uni 	$L__BB3_109;
$L__BB3_110:
	mov.b32 	%f837, %r97;
	add.rn.f32 	%f838, %f837, 0f3F000000;
	mov.b32 	%r548, %f838;
	add.s32 	%r549, %r548, -1056964608;
	or.b32  	%r1255, %r549, %r96;
	bra.uni 	$L__BB3_113;
$L__BB3_109:
	shr.u32 	%r543, %r95, 13;
	and.b32  	%r544, %r543, 1;
	add.s32 	%r545, %r97, %r544;
	add.s32 	%r546, %r545, -939520001;
	shr.u32 	%r547, %r546, 13;
	or.b32  	%r1255, %r547, %r96;
$L__BB3_113:
	shl.b32 	%r550, %r1255, 16;
	or.b32  	%r103, %r1254, %r550;
	@%p10 bra 	$L__BB3_115;
	and.b32  	%r551, %r1232, 32767;
	shl.b32 	%r552, %r1232, 13;
	and.b32  	%r553, %r552, 268427264;
	add.s32 	%r554, %r553, 939524096;
	setp.gt.u32 	%p102, %r551, 31743;
	or.b32  	%r555, %r553, 2139095040;
	selp.b32 	%r556, %r555, %r554, %p102;
	setp.lt.u32 	%p103, %r551, 1024;
	cvt.rn.f32.u32 	%f839, %r551;
	mul.rn.f32 	%f840, %f839, 0f33800000;
	mov.b32 	%r557, %f840;
	selp.b32 	%r558, %r557, %r556, %p103;
	shl.b32 	%r559, %r1232, 16;
	and.b32  	%r560, %r559, -2147483648;
	or.b32  	%r561, %r558, %r560;
	mov.b32 	%f841, %r561;
	add.rn.f32 	%f78, %f78, %f841;
$L__BB3_115:
	@%p40 bra 	$L__BB3_122;
	setp.gt.s32 	%p111, %r350, 2;
	@%p111 bra 	$L__BB3_119;
	bra.uni 	$L__BB3_117;
$L__BB3_119:
	setp.eq.s32 	%p112, %r350, 3;
	@%p112 bra 	$L__BB3_136;
	setp.eq.s32 	%p113, %r350, 4;
	@%p113 bra 	$L__BB3_135;
	setp.eq.s32 	%p114, %r350, 5;
	@%p114 bra 	$L__BB3_134;
	bra.uni 	$L__BB3_140;
$L__BB3_134:
	neg.f32 	%f885, %f78;
	mov.f32 	%f886, 0f3F000000;
	mov.f32 	%f887, 0f3BBB989D;
	fma.rn.f32 	%f888, %f885, %f887, %f886;
	mov.f32 	%f889, 0f3FB8AA3B;
	mov.f32 	%f890, 0f437C0000;
	cvt.sat.f32.f32 	%f891, %f888;
	mov.f32 	%f892, 0f4B400001;
	fma.rm.f32 	%f893, %f891, %f890, %f892;
	add.rn.f32 	%f894, %f893, 0fCB40007F;
	neg.f32 	%f895, %f894;
	fma.rn.f32 	%f896, %f885, %f889, %f895;
	mov.f32 	%f897, 0f32A57060;
	fma.rn.f32 	%f898, %f885, %f897, %f896;
	mov.b32 	%r568, %f893;
	shl.b32 	%r569, %r568, 23;
	mov.b32 	%f899, %r569;
	ex2.approx.ftz.f32 	%f900, %f898;
	mul.rn.f32 	%f901, %f900, %f899;
	add.rn.f32 	%f902, %f901, 0f3F800000;
	rcp.rn.f32 	%f903, %f902;
	mul.rn.f32 	%f78, %f78, %f903;
	bra.uni 	$L__BB3_140;
$L__BB3_122:
	setp.gt.s32 	%p105, %r350, 7;
	@%p105 bra 	$L__BB3_125;
	bra.uni 	$L__BB3_123;
$L__BB3_125:
	setp.eq.s32 	%p106, %r350, 8;
	@%p106 bra 	$L__BB3_131;
	setp.eq.s32 	%p107, %r350, 10;
	@%p107 bra 	$L__BB3_139;
	setp.ne.s32 	%p108, %r350, 9;
	@%p108 bra 	$L__BB3_140;
	abs.f32 	%f79, %f78;
	setp.ltu.f32 	%p117, %f79, 0f3F19999A;
	@%p117 bra 	$L__BB3_130;
	bra.uni 	$L__BB3_129;
$L__BB3_130:
	mul.rn.f32 	%f850, %f78, %f78;
	mov.f32 	%f851, 0fBD563CAE;
	mov.f32 	%f852, 0f3C80F082;
	fma.rn.f32 	%f853, %f852, %f850, %f851;
	mov.f32 	%f854, 0f3E085941;
	fma.rn.f32 	%f855, %f853, %f850, %f854;
	mov.f32 	%f856, 0fBEAAA9ED;
	fma.rn.f32 	%f857, %f855, %f850, %f856;
	mov.f32 	%f858, 0f00000000;
	fma.rn.f32 	%f859, %f857, %f850, %f858;
	fma.rn.f32 	%f78, %f859, %f78, %f78;
	bra.uni 	$L__BB3_140;
$L__BB3_117:
	setp.eq.s32 	%p115, %r350, 1;
	@%p115 bra 	$L__BB3_138;
	setp.eq.s32 	%p116, %r350, 2;
	@%p116 bra 	$L__BB3_137;
	bra.uni 	$L__BB3_140;
$L__BB3_137:
	setp.lt.f32 	%p126, %f78, 0f00000000;
	setp.gt.f32 	%p127, %f78, 0f40C00000;
	selp.f32 	%f994, 0f40C00000, %f78, %p127;
	selp.f32 	%f78, 0f00000000, %f994, %p126;
	bra.uni 	$L__BB3_140;
$L__BB3_123:
	setp.eq.s32 	%p109, %r350, 6;
	@%p109 bra 	$L__BB3_133;
	setp.eq.s32 	%p110, %r350, 7;
	@%p110 bra 	$L__BB3_132;
	bra.uni 	$L__BB3_140;
$L__BB3_132:
	add.rn.f32 	%f878, %f78, 0f40400000;
	setp.lt.f32 	%p119, %f878, 0f00000000;
	setp.gt.f32 	%p120, %f878, 0f40C00000;
	selp.f32 	%f879, 0f40C00000, %f878, %p120;
	div.rn.f32 	%f880, %f879, 0f40C00000;
	selp.f32 	%f78, 0f00000000, %f880, %p119;
	bra.uni 	$L__BB3_140;
$L__BB3_136:
	mul.rn.f32 	%f927, %f78, 0fBF3504F3;
	abs.f32 	%f928, %f927;
	add.rn.f32 	%f929, %f928, 0fC0800000;
	mov.f32 	%f930, 0fC0800000;
	add.rn.f32 	%f931, %f928, 0f40800000;
	rcp.approx.ftz.f32 	%f932, %f931;
	mul.rn.f32 	%f933, %f929, %f932;
	add.rn.f32 	%f934, %f933, 0f3F800000;
	mov.f32 	%f935, 0f3F800000;
	fma.rn.f32 	%f936, %f930, %f934, %f928;
	neg.f32 	%f937, %f933;
	fma.rn.f32 	%f938, %f937, %f928, %f936;
	fma.rn.f32 	%f939, %f932, %f938, %f933;
	mov.f32 	%f940, 0f3BE6E05B;
	mov.f32 	%f941, 0f3A69A091;
	fma.rn.f32 	%f942, %f941, %f939, %f940;
	mov.f32 	%f943, 0fBC81FB4B;
	fma.rn.f32 	%f944, %f942, %f939, %f943;
	mov.f32 	%f945, 0f3D15373B;
	fma.rn.f32 	%f946, %f944, %f939, %f945;
	mov.f32 	%f947, 0fBD887C5A;
	fma.rn.f32 	%f948, %f946, %f939, %f947;
	mov.f32 	%f949, 0f3DC021D5;
	fma.rn.f32 	%f950, %f948, %f939, %f949;
	mov.f32 	%f951, 0fBDCED424;
	fma.rn.f32 	%f952, %f950, %f939, %f951;
	mov.f32 	%f953, 0f3D8B74DE;
	fma.rn.f32 	%f954, %f952, %f939, %f953;
	mov.f32 	%f955, 0f3C7BF170;
	fma.rn.f32 	%f956, %f954, %f939, %f955;
	mov.f32 	%f957, 0fBE0EF8D4;
	fma.rn.f32 	%f958, %f956, %f939, %f957;
	mov.f32 	%f959, 0f3F9DD2C9;
	fma.rn.f32 	%f960, %f958, %f939, %f959;
	mov.f32 	%f961, 0f40000000;
	fma.rn.f32 	%f962, %f961, %f928, %f935;
	rcp.approx.ftz.f32 	%f963, %f962;
	mul.rn.f32 	%f964, %f960, %f963;
	mul.rn.f32 	%f965, %f964, 0fC0000000;
	fma.rn.f32 	%f966, %f928, %f965, %f960;
	sub.rn.f32 	%f967, %f966, %f964;
	fma.rn.f32 	%f968, %f967, %f963, %f964;
	mul.rn.f32 	%f969, %f928, %f928;
	neg.f32 	%f970, %f969;
	mov.f32 	%f971, 0f3FB8AA3B;
	mul.rn.f32 	%f972, %f970, %f971;
	cvt.rzi.f32.f32 	%f973, %f972;
	abs.f32 	%f974, %f973;
	setp.gt.f32 	%p123, %f974, 0f42FC0000;
	mov.b32 	%r572, %f973;
	and.b32  	%r573, %r572, -2147483648;
	or.b32  	%r574, %r573, 1123811328;
	mov.b32 	%f975, %r574;
	selp.f32 	%f976, %f975, %f973, %p123;
	mov.f32 	%f977, 0fBF317218;
	fma.rn.f32 	%f978, %f976, %f977, %f970;
	mov.f32 	%f979, 0f3102E308;
	fma.rn.f32 	%f980, %f976, %f979, %f978;
	mul.rn.f32 	%f981, %f980, 0f3FB8AA3B;
	add.rn.f32 	%f982, %f976, 0f4B40007F;
	mov.b32 	%r575, %f982;
	shl.b32 	%r576, %r575, 23;
	mov.b32 	%f983, %r576;
	ex2.approx.ftz.f32 	%f984, %f981;
	mul.rn.f32 	%f985, %f984, %f983;
	neg.f32 	%f986, %f928;
	fma.rn.f32 	%f987, %f986, %f928, %f969;
	fma.rn.f32 	%f988, %f985, %f987, %f985;
	mul.rn.f32 	%f989, %f968, %f988;
	setp.gt.f32 	%p124, %f928, 0f4120E148;
	selp.f32 	%f990, 0f00000000, %f989, %p124;
	setp.lt.f32 	%p125, %f927, 0f00000000;
	sub.rn.f32 	%f991, %f961, %f990;
	selp.f32 	%f992, %f991, %f990, %p125;
	mul.rn.f32 	%f993, %f992, 0f3F000000;
	mul.rn.f32 	%f78, %f78, %f993;
	bra.uni 	$L__BB3_140;
$L__BB3_135:
	mul.rn.f32 	%f904, %f78, 0f3D372713;
	mul.rn.f32 	%f905, %f78, %f904;
	mul.rn.f32 	%f906, %f78, %f905;
	add.rn.f32 	%f907, %f78, %f906;
	mul.rn.f32 	%f908, %f907, 0fBFCC422A;
	mov.f32 	%f909, 0f3F000000;
	mov.f32 	%f910, 0f3BBB989D;
	fma.rn.f32 	%f911, %f908, %f910, %f909;
	mov.f32 	%f912, 0f3FB8AA3B;
	mov.f32 	%f913, 0f437C0000;
	cvt.sat.f32.f32 	%f914, %f911;
	mov.f32 	%f915, 0f4B400001;
	fma.rm.f32 	%f916, %f914, %f913, %f915;
	add.rn.f32 	%f917, %f916, 0fCB40007F;
	neg.f32 	%f918, %f917;
	fma.rn.f32 	%f919, %f908, %f912, %f918;
	mov.f32 	%f920, 0f32A57060;
	fma.rn.f32 	%f921, %f908, %f920, %f919;
	mov.b32 	%r570, %f916;
	shl.b32 	%r571, %r570, 23;
	mov.b32 	%f922, %r571;
	ex2.approx.ftz.f32 	%f923, %f921;
	mul.rn.f32 	%f924, %f923, %f922;
	add.rn.f32 	%f925, %f924, 0f3F800000;
	rcp.rn.f32 	%f926, %f925;
	mul.rn.f32 	%f78, %f78, %f926;
	bra.uni 	$L__BB3_140;
$L__BB3_131:
	neg.f32 	%f860, %f78;
	mov.f32 	%f861, 0f3F000000;
	mov.f32 	%f862, 0f3BBB989D;
	fma.rn.f32 	%f863, %f860, %f862, %f861;
	mov.f32 	%f864, 0f3FB8AA3B;
	mov.f32 	%f865, 0f437C0000;
	cvt.sat.f32.f32 	%f866, %f863;
	mov.f32 	%f867, 0f4B400001;
	fma.rm.f32 	%f868, %f866, %f865, %f867;
	add.rn.f32 	%f869, %f868, 0fCB40007F;
	neg.f32 	%f870, %f869;
	fma.rn.f32 	%f871, %f860, %f864, %f870;
	mov.f32 	%f872, 0f32A57060;
	fma.rn.f32 	%f873, %f860, %f872, %f871;
	mov.b32 	%r566, %f868;
	shl.b32 	%r567, %r566, 23;
	mov.b32 	%f874, %r567;
	ex2.approx.ftz.f32 	%f875, %f873;
	mul.rn.f32 	%f876, %f875, %f874;
	add.rn.f32 	%f877, %f876, 0f3F800000;
	rcp.rn.f32 	%f78, %f877;
	bra.uni 	$L__BB3_140;
$L__BB3_139:
	setp.gt.f32 	%p129, %f78, 0f00000000;
	mul.rn.f32 	%f995, %f78, %f1;
	selp.f32 	%f78, %f78, %f995, %p129;
	bra.uni 	$L__BB3_140;
$L__BB3_138:
	setp.lt.f32 	%p128, %f78, 0f00000000;
	selp.f32 	%f78, 0f00000000, %f78, %p128;
	bra.uni 	$L__BB3_140;
$L__BB3_133:
	add.rn.f32 	%f881, %f78, 0f40400000;
	setp.lt.f32 	%p121, %f881, 0f00000000;
	setp.gt.f32 	%p122, %f881, 0f40C00000;
	selp.f32 	%f882, 0f40C00000, %f881, %p122;
	div.rn.f32 	%f883, %f882, 0f40C00000;
	selp.f32 	%f884, 0f00000000, %f883, %p121;
	mul.rn.f32 	%f78, %f78, %f884;
	bra.uni 	$L__BB3_140;
$L__BB3_129:
	mul.rn.f32 	%f842, %f79, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f843, %f842;
	add.rn.f32 	%f844, %f843, 0f3F800000;
	mov.f32 	%f845, 0f3F800000;
	rcp.approx.ftz.f32 	%f846, %f844;
	mov.f32 	%f847, 0fC0000000;
	fma.rn.f32 	%f848, %f846, %f847, %f845;
	setp.ge.f32 	%p118, %f79, 0f41102CB4;
	selp.f32 	%f849, 0f3F800000, %f848, %p118;
	mov.b32 	%r562, %f849;
	mov.b32 	%r563, %f78;
	and.b32  	%r564, %r563, -2147483648;
	or.b32  	%r565, %r564, %r562;
	mov.b32 	%f78, %r565;
$L__BB3_140:
	mov.b32 	%r104, %f78;
	shr.u32 	%r577, %r104, 16;
	and.b32  	%r105, %r577, 32768;
	and.b32  	%r106, %r104, 2147483647;
	setp.gt.u32 	%p130, %r106, 2139095040;
	@%p130 bra 	$L__BB3_146;
	bra.uni 	$L__BB3_141;
$L__BB3_146:
	or.b32  	%r1256, %r105, 32256;
	bra.uni 	$L__BB3_147;
$L__BB3_141:
	setp.gt.u32 	%p131, %r106, 1199566847;
	@%p131 bra 	$L__BB3_145;
	bra.uni 	$L__BB3_142;
$L__BB3_145:
	or.b32  	%r1256, %r105, 31744;
	bra.uni 	$L__BB3_147;
$L__BB3_142:
	setp.lt.u32 	%p132, %r106, 947912704;
	@%p132 bra 	$L__BB3_144;
	bra.uni 	$L__BB3_143;
$L__BB3_144:
	mov.b32 	%f996, %r106;
	add.rn.f32 	%f997, %f996, 0f3F000000;
	mov.b32 	%r583, %f997;
	add.s32 	%r584, %r583, -1056964608;
	or.b32  	%r1256, %r584, %r105;
	bra.uni 	$L__BB3_147;
$L__BB3_143:
	shr.u32 	%r578, %r104, 13;
	and.b32  	%r579, %r578, 1;
	add.s32 	%r580, %r106, %r579;
	add.s32 	%r581, %r580, -939520001;
	shr.u32 	%r582, %r581, 13;
	or.b32  	%r1256, %r582, %r105;
$L__BB3_147:
	@%p10 bra 	$L__BB3_149;
	shr.u32 	%r585, %r1232, 16;
	and.b32  	%r586, %r585, 32767;
	shr.u32 	%r587, %r1232, 3;
	and.b32  	%r588, %r587, 268427264;
	add.s32 	%r589, %r588, 939524096;
	setp.gt.u32 	%p134, %r586, 31743;
	or.b32  	%r590, %r588, 2139095040;
	selp.b32 	%r591, %r590, %r589, %p134;
	setp.lt.u32 	%p135, %r586, 1024;
	cvt.rn.f32.u32 	%f998, %r586;
	mul.rn.f32 	%f999, %f998, 0f33800000;
	mov.b32 	%r592, %f999;
	selp.b32 	%r593, %r592, %r591, %p135;
	and.b32  	%r594, %r1232, -2147483648;
	or.b32  	%r595, %r593, %r594;
	mov.b32 	%f1000, %r595;
	add.rn.f32 	%f93, %f93, %f1000;
$L__BB3_149:
	@%p40 bra 	$L__BB3_156;
	setp.gt.s32 	%p143, %r350, 2;
	@%p143 bra 	$L__BB3_153;
	bra.uni 	$L__BB3_151;
$L__BB3_153:
	setp.eq.s32 	%p144, %r350, 3;
	@%p144 bra 	$L__BB3_170;
	setp.eq.s32 	%p145, %r350, 4;
	@%p145 bra 	$L__BB3_169;
	setp.eq.s32 	%p146, %r350, 5;
	@%p146 bra 	$L__BB3_168;
	bra.uni 	$L__BB3_174;
$L__BB3_168:
	neg.f32 	%f1044, %f93;
	mov.f32 	%f1045, 0f3F000000;
	mov.f32 	%f1046, 0f3BBB989D;
	fma.rn.f32 	%f1047, %f1044, %f1046, %f1045;
	mov.f32 	%f1048, 0f3FB8AA3B;
	mov.f32 	%f1049, 0f437C0000;
	cvt.sat.f32.f32 	%f1050, %f1047;
	mov.f32 	%f1051, 0f4B400001;
	fma.rm.f32 	%f1052, %f1050, %f1049, %f1051;
	add.rn.f32 	%f1053, %f1052, 0fCB40007F;
	neg.f32 	%f1054, %f1053;
	fma.rn.f32 	%f1055, %f1044, %f1048, %f1054;
	mov.f32 	%f1056, 0f32A57060;
	fma.rn.f32 	%f1057, %f1044, %f1056, %f1055;
	mov.b32 	%r602, %f1052;
	shl.b32 	%r603, %r602, 23;
	mov.b32 	%f1058, %r603;
	ex2.approx.ftz.f32 	%f1059, %f1057;
	mul.rn.f32 	%f1060, %f1059, %f1058;
	add.rn.f32 	%f1061, %f1060, 0f3F800000;
	rcp.rn.f32 	%f1062, %f1061;
	mul.rn.f32 	%f93, %f93, %f1062;
	bra.uni 	$L__BB3_174;
$L__BB3_156:
	setp.gt.s32 	%p137, %r350, 7;
	@%p137 bra 	$L__BB3_159;
	bra.uni 	$L__BB3_157;
$L__BB3_159:
	setp.eq.s32 	%p138, %r350, 8;
	@%p138 bra 	$L__BB3_165;
	setp.eq.s32 	%p139, %r350, 10;
	@%p139 bra 	$L__BB3_173;
	setp.ne.s32 	%p140, %r350, 9;
	@%p140 bra 	$L__BB3_174;
	abs.f32 	%f94, %f93;
	setp.ltu.f32 	%p149, %f94, 0f3F19999A;
	@%p149 bra 	$L__BB3_164;
	bra.uni 	$L__BB3_163;
$L__BB3_164:
	mul.rn.f32 	%f1009, %f93, %f93;
	mov.f32 	%f1010, 0fBD563CAE;
	mov.f32 	%f1011, 0f3C80F082;
	fma.rn.f32 	%f1012, %f1011, %f1009, %f1010;
	mov.f32 	%f1013, 0f3E085941;
	fma.rn.f32 	%f1014, %f1012, %f1009, %f1013;
	mov.f32 	%f1015, 0fBEAAA9ED;
	fma.rn.f32 	%f1016, %f1014, %f1009, %f1015;
	mov.f32 	%f1017, 0f00000000;
	fma.rn.f32 	%f1018, %f1016, %f1009, %f1017;
	fma.rn.f32 	%f93, %f1018, %f93, %f93;
	bra.uni 	$L__BB3_174;
$L__BB3_151:
	setp.eq.s32 	%p147, %r350, 1;
	@%p147 bra 	$L__BB3_172;
	setp.eq.s32 	%p148, %r350, 2;
	@%p148 bra 	$L__BB3_171;
	bra.uni 	$L__BB3_174;
$L__BB3_171:
	setp.lt.f32 	%p158, %f93, 0f00000000;
	setp.gt.f32 	%p159, %f93, 0f40C00000;
	selp.f32 	%f1153, 0f40C00000, %f93, %p159;
	selp.f32 	%f93, 0f00000000, %f1153, %p158;
	bra.uni 	$L__BB3_174;
$L__BB3_157:
	setp.eq.s32 	%p141, %r350, 6;
	@%p141 bra 	$L__BB3_167;
	setp.eq.s32 	%p142, %r350, 7;
	@%p142 bra 	$L__BB3_166;
	bra.uni 	$L__BB3_174;
$L__BB3_166:
	add.rn.f32 	%f1037, %f93, 0f40400000;
	setp.lt.f32 	%p151, %f1037, 0f00000000;
	setp.gt.f32 	%p152, %f1037, 0f40C00000;
	selp.f32 	%f1038, 0f40C00000, %f1037, %p152;
	div.rn.f32 	%f1039, %f1038, 0f40C00000;
	selp.f32 	%f93, 0f00000000, %f1039, %p151;
	bra.uni 	$L__BB3_174;
$L__BB3_170:
	mul.rn.f32 	%f1086, %f93, 0fBF3504F3;
	abs.f32 	%f1087, %f1086;
	add.rn.f32 	%f1088, %f1087, 0fC0800000;
	mov.f32 	%f1089, 0fC0800000;
	add.rn.f32 	%f1090, %f1087, 0f40800000;
	rcp.approx.ftz.f32 	%f1091, %f1090;
	mul.rn.f32 	%f1092, %f1088, %f1091;
	add.rn.f32 	%f1093, %f1092, 0f3F800000;
	mov.f32 	%f1094, 0f3F800000;
	fma.rn.f32 	%f1095, %f1089, %f1093, %f1087;
	neg.f32 	%f1096, %f1092;
	fma.rn.f32 	%f1097, %f1096, %f1087, %f1095;
	fma.rn.f32 	%f1098, %f1091, %f1097, %f1092;
	mov.f32 	%f1099, 0f3BE6E05B;
	mov.f32 	%f1100, 0f3A69A091;
	fma.rn.f32 	%f1101, %f1100, %f1098, %f1099;
	mov.f32 	%f1102, 0fBC81FB4B;
	fma.rn.f32 	%f1103, %f1101, %f1098, %f1102;
	mov.f32 	%f1104, 0f3D15373B;
	fma.rn.f32 	%f1105, %f1103, %f1098, %f1104;
	mov.f32 	%f1106, 0fBD887C5A;
	fma.rn.f32 	%f1107, %f1105, %f1098, %f1106;
	mov.f32 	%f1108, 0f3DC021D5;
	fma.rn.f32 	%f1109, %f1107, %f1098, %f1108;
	mov.f32 	%f1110, 0fBDCED424;
	fma.rn.f32 	%f1111, %f1109, %f1098, %f1110;
	mov.f32 	%f1112, 0f3D8B74DE;
	fma.rn.f32 	%f1113, %f1111, %f1098, %f1112;
	mov.f32 	%f1114, 0f3C7BF170;
	fma.rn.f32 	%f1115, %f1113, %f1098, %f1114;
	mov.f32 	%f1116, 0fBE0EF8D4;
	fma.rn.f32 	%f1117, %f1115, %f1098, %f1116;
	mov.f32 	%f1118, 0f3F9DD2C9;
	fma.rn.f32 	%f1119, %f1117, %f1098, %f1118;
	mov.f32 	%f1120, 0f40000000;
	fma.rn.f32 	%f1121, %f1120, %f1087, %f1094;
	rcp.approx.ftz.f32 	%f1122, %f1121;
	mul.rn.f32 	%f1123, %f1119, %f1122;
	mul.rn.f32 	%f1124, %f1123, 0fC0000000;
	fma.rn.f32 	%f1125, %f1087, %f1124, %f1119;
	sub.rn.f32 	%f1126, %f1125, %f1123;
	fma.rn.f32 	%f1127, %f1126, %f1122, %f1123;
	mul.rn.f32 	%f1128, %f1087, %f1087;
	neg.f32 	%f1129, %f1128;
	mov.f32 	%f1130, 0f3FB8AA3B;
	mul.rn.f32 	%f1131, %f1129, %f1130;
	cvt.rzi.f32.f32 	%f1132, %f1131;
	abs.f32 	%f1133, %f1132;
	setp.gt.f32 	%p155, %f1133, 0f42FC0000;
	mov.b32 	%r606, %f1132;
	and.b32  	%r607, %r606, -2147483648;
	or.b32  	%r608, %r607, 1123811328;
	mov.b32 	%f1134, %r608;
	selp.f32 	%f1135, %f1134, %f1132, %p155;
	mov.f32 	%f1136, 0fBF317218;
	fma.rn.f32 	%f1137, %f1135, %f1136, %f1129;
	mov.f32 	%f1138, 0f3102E308;
	fma.rn.f32 	%f1139, %f1135, %f1138, %f1137;
	mul.rn.f32 	%f1140, %f1139, 0f3FB8AA3B;
	add.rn.f32 	%f1141, %f1135, 0f4B40007F;
	mov.b32 	%r609, %f1141;
	shl.b32 	%r610, %r609, 23;
	mov.b32 	%f1142, %r610;
	ex2.approx.ftz.f32 	%f1143, %f1140;
	mul.rn.f32 	%f1144, %f1143, %f1142;
	neg.f32 	%f1145, %f1087;
	fma.rn.f32 	%f1146, %f1145, %f1087, %f1128;
	fma.rn.f32 	%f1147, %f1144, %f1146, %f1144;
	mul.rn.f32 	%f1148, %f1127, %f1147;
	setp.gt.f32 	%p156, %f1087, 0f4120E148;
	selp.f32 	%f1149, 0f00000000, %f1148, %p156;
	setp.lt.f32 	%p157, %f1086, 0f00000000;
	sub.rn.f32 	%f1150, %f1120, %f1149;
	selp.f32 	%f1151, %f1150, %f1149, %p157;
	mul.rn.f32 	%f1152, %f1151, 0f3F000000;
	mul.rn.f32 	%f93, %f93, %f1152;
	bra.uni 	$L__BB3_174;
$L__BB3_169:
	mul.rn.f32 	%f1063, %f93, 0f3D372713;
	mul.rn.f32 	%f1064, %f93, %f1063;
	mul.rn.f32 	%f1065, %f93, %f1064;
	add.rn.f32 	%f1066, %f93, %f1065;
	mul.rn.f32 	%f1067, %f1066, 0fBFCC422A;
	mov.f32 	%f1068, 0f3F000000;
	mov.f32 	%f1069, 0f3BBB989D;
	fma.rn.f32 	%f1070, %f1067, %f1069, %f1068;
	mov.f32 	%f1071, 0f3FB8AA3B;
	mov.f32 	%f1072, 0f437C0000;
	cvt.sat.f32.f32 	%f1073, %f1070;
	mov.f32 	%f1074, 0f4B400001;
	fma.rm.f32 	%f1075, %f1073, %f1072, %f1074;
	add.rn.f32 	%f1076, %f1075, 0fCB40007F;
	neg.f32 	%f1077, %f1076;
	fma.rn.f32 	%f1078, %f1067, %f1071, %f1077;
	mov.f32 	%f1079, 0f32A57060;
	fma.rn.f32 	%f1080, %f1067, %f1079, %f1078;
	mov.b32 	%r604, %f1075;
	shl.b32 	%r605, %r604, 23;
	mov.b32 	%f1081, %r605;
	ex2.approx.ftz.f32 	%f1082, %f1080;
	mul.rn.f32 	%f1083, %f1082, %f1081;
	add.rn.f32 	%f1084, %f1083, 0f3F800000;
	rcp.rn.f32 	%f1085, %f1084;
	mul.rn.f32 	%f93, %f93, %f1085;
	bra.uni 	$L__BB3_174;
$L__BB3_165:
	neg.f32 	%f1019, %f93;
	mov.f32 	%f1020, 0f3F000000;
	mov.f32 	%f1021, 0f3BBB989D;
	fma.rn.f32 	%f1022, %f1019, %f1021, %f1020;
	mov.f32 	%f1023, 0f3FB8AA3B;
	mov.f32 	%f1024, 0f437C0000;
	cvt.sat.f32.f32 	%f1025, %f1022;
	mov.f32 	%f1026, 0f4B400001;
	fma.rm.f32 	%f1027, %f1025, %f1024, %f1026;
	add.rn.f32 	%f1028, %f1027, 0fCB40007F;
	neg.f32 	%f1029, %f1028;
	fma.rn.f32 	%f1030, %f1019, %f1023, %f1029;
	mov.f32 	%f1031, 0f32A57060;
	fma.rn.f32 	%f1032, %f1019, %f1031, %f1030;
	mov.b32 	%r600, %f1027;
	shl.b32 	%r601, %r600, 23;
	mov.b32 	%f1033, %r601;
	ex2.approx.ftz.f32 	%f1034, %f1032;
	mul.rn.f32 	%f1035, %f1034, %f1033;
	add.rn.f32 	%f1036, %f1035, 0f3F800000;
	rcp.rn.f32 	%f93, %f1036;
	bra.uni 	$L__BB3_174;
$L__BB3_173:
	setp.gt.f32 	%p161, %f93, 0f00000000;
	mul.rn.f32 	%f1154, %f93, %f1;
	selp.f32 	%f93, %f93, %f1154, %p161;
	bra.uni 	$L__BB3_174;
$L__BB3_172:
	setp.lt.f32 	%p160, %f93, 0f00000000;
	selp.f32 	%f93, 0f00000000, %f93, %p160;
	bra.uni 	$L__BB3_174;
$L__BB3_167:
	add.rn.f32 	%f1040, %f93, 0f40400000;
	setp.lt.f32 	%p153, %f1040, 0f00000000;
	setp.gt.f32 	%p154, %f1040, 0f40C00000;
	selp.f32 	%f1041, 0f40C00000, %f1040, %p154;
	div.rn.f32 	%f1042, %f1041, 0f40C00000;
	selp.f32 	%f1043, 0f00000000, %f1042, %p153;
	mul.rn.f32 	%f93, %f93, %f1043;
	bra.uni 	$L__BB3_174;
$L__BB3_163:
	mul.rn.f32 	%f1001, %f94, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f1002, %f1001;
	add.rn.f32 	%f1003, %f1002, 0f3F800000;
	mov.f32 	%f1004, 0f3F800000;
	rcp.approx.ftz.f32 	%f1005, %f1003;
	mov.f32 	%f1006, 0fC0000000;
	fma.rn.f32 	%f1007, %f1005, %f1006, %f1004;
	setp.ge.f32 	%p150, %f94, 0f41102CB4;
	selp.f32 	%f1008, 0f3F800000, %f1007, %p150;
	mov.b32 	%r596, %f1008;
	mov.b32 	%r597, %f93;
	and.b32  	%r598, %r597, -2147483648;
	or.b32  	%r599, %r598, %r596;
	mov.b32 	%f93, %r599;
$L__BB3_174:
	mov.b32 	%r112, %f93;
	shr.u32 	%r611, %r112, 16;
	and.b32  	%r113, %r611, 32768;
	and.b32  	%r114, %r112, 2147483647;
	setp.gt.u32 	%p162, %r114, 2139095040;
	@%p162 bra 	$L__BB3_180;
	bra.uni 	$L__BB3_175;
$L__BB3_180:
	or.b32  	%r1257, %r113, 32256;
	bra.uni 	$L__BB3_181;
$L__BB3_175:
	setp.gt.u32 	%p163, %r114, 1199566847;
	@%p163 bra 	$L__BB3_179;
	bra.uni 	$L__BB3_176;
$L__BB3_179:
	or.b32  	%r1257, %r113, 31744;
	bra.uni 	$L__BB3_181;
$L__BB3_176:
	setp.lt.u32 	%p164, %r114, 947912704;
	@%p164 bra 	$L__BB3_178;
	bra.uni 	$L__BB3_177;
$L__BB3_178:
	mov.b32 	%f1155, %r114;
	add.rn.f32 	%f1156, %f1155, 0f3F000000;
	mov.b32 	%r617, %f1156;
	add.s32 	%r618, %r617, -1056964608;
	or.b32  	%r1257, %r618, %r113;
	bra.uni 	$L__BB3_181;
$L__BB3_177:
	shr.u32 	%r612, %r112, 13;
	and.b32  	%r613, %r612, 1;
	add.s32 	%r614, %r114, %r613;
	add.s32 	%r615, %r614, -939520001;
	shr.u32 	%r616, %r615, 13;
	or.b32  	%r1257, %r616, %r113;
$L__BB3_181:
	shl.b32 	%r619, %r1257, 16;
	or.b32  	%r120, %r1256, %r619;
	@%p10 bra 	$L__BB3_183;
	and.b32  	%r620, %r1231, 32767;
	shl.b32 	%r621, %r1231, 13;
	and.b32  	%r622, %r621, 268427264;
	add.s32 	%r623, %r622, 939524096;
	setp.gt.u32 	%p166, %r620, 31743;
	or.b32  	%r624, %r622, 2139095040;
	selp.b32 	%r625, %r624, %r623, %p166;
	setp.lt.u32 	%p167, %r620, 1024;
	cvt.rn.f32.u32 	%f1157, %r620;
	mul.rn.f32 	%f1158, %f1157, 0f33800000;
	mov.b32 	%r626, %f1158;
	selp.b32 	%r627, %r626, %r625, %p167;
	shl.b32 	%r628, %r1231, 16;
	and.b32  	%r629, %r628, -2147483648;
	or.b32  	%r630, %r627, %r629;
	mov.b32 	%f1159, %r630;
	add.rn.f32 	%f108, %f108, %f1159;
$L__BB3_183:
	@%p40 bra 	$L__BB3_190;
	setp.gt.s32 	%p175, %r350, 2;
	@%p175 bra 	$L__BB3_187;
	bra.uni 	$L__BB3_185;
$L__BB3_187:
	setp.eq.s32 	%p176, %r350, 3;
	@%p176 bra 	$L__BB3_204;
	setp.eq.s32 	%p177, %r350, 4;
	@%p177 bra 	$L__BB3_203;
	setp.eq.s32 	%p178, %r350, 5;
	@%p178 bra 	$L__BB3_202;
	bra.uni 	$L__BB3_208;
$L__BB3_202:
	neg.f32 	%f1203, %f108;
	mov.f32 	%f1204, 0f3F000000;
	mov.f32 	%f1205, 0f3BBB989D;
	fma.rn.f32 	%f1206, %f1203, %f1205, %f1204;
	mov.f32 	%f1207, 0f3FB8AA3B;
	mov.f32 	%f1208, 0f437C0000;
	cvt.sat.f32.f32 	%f1209, %f1206;
	mov.f32 	%f1210, 0f4B400001;
	fma.rm.f32 	%f1211, %f1209, %f1208, %f1210;
	add.rn.f32 	%f1212, %f1211, 0fCB40007F;
	neg.f32 	%f1213, %f1212;
	fma.rn.f32 	%f1214, %f1203, %f1207, %f1213;
	mov.f32 	%f1215, 0f32A57060;
	fma.rn.f32 	%f1216, %f1203, %f1215, %f1214;
	mov.b32 	%r637, %f1211;
	shl.b32 	%r638, %r637, 23;
	mov.b32 	%f1217, %r638;
	ex2.approx.ftz.f32 	%f1218, %f1216;
	mul.rn.f32 	%f1219, %f1218, %f1217;
	add.rn.f32 	%f1220, %f1219, 0f3F800000;
	rcp.rn.f32 	%f1221, %f1220;
	mul.rn.f32 	%f108, %f108, %f1221;
	bra.uni 	$L__BB3_208;
$L__BB3_190:
	setp.gt.s32 	%p169, %r350, 7;
	@%p169 bra 	$L__BB3_193;
	bra.uni 	$L__BB3_191;
$L__BB3_193:
	setp.eq.s32 	%p170, %r350, 8;
	@%p170 bra 	$L__BB3_199;
	setp.eq.s32 	%p171, %r350, 10;
	@%p171 bra 	$L__BB3_207;
	setp.ne.s32 	%p172, %r350, 9;
	@%p172 bra 	$L__BB3_208;
	abs.f32 	%f109, %f108;
	setp.ltu.f32 	%p181, %f109, 0f3F19999A;
	@%p181 bra 	$L__BB3_198;
	bra.uni 	$L__BB3_197;
$L__BB3_198:
	mul.rn.f32 	%f1168, %f108, %f108;
	mov.f32 	%f1169, 0fBD563CAE;
	mov.f32 	%f1170, 0f3C80F082;
	fma.rn.f32 	%f1171, %f1170, %f1168, %f1169;
	mov.f32 	%f1172, 0f3E085941;
	fma.rn.f32 	%f1173, %f1171, %f1168, %f1172;
	mov.f32 	%f1174, 0fBEAAA9ED;
	fma.rn.f32 	%f1175, %f1173, %f1168, %f1174;
	mov.f32 	%f1176, 0f00000000;
	fma.rn.f32 	%f1177, %f1175, %f1168, %f1176;
	fma.rn.f32 	%f108, %f1177, %f108, %f108;
	bra.uni 	$L__BB3_208;
$L__BB3_185:
	setp.eq.s32 	%p179, %r350, 1;
	@%p179 bra 	$L__BB3_206;
	setp.eq.s32 	%p180, %r350, 2;
	@%p180 bra 	$L__BB3_205;
	bra.uni 	$L__BB3_208;
$L__BB3_205:
	setp.lt.f32 	%p190, %f108, 0f00000000;
	setp.gt.f32 	%p191, %f108, 0f40C00000;
	selp.f32 	%f1312, 0f40C00000, %f108, %p191;
	selp.f32 	%f108, 0f00000000, %f1312, %p190;
	bra.uni 	$L__BB3_208;
$L__BB3_191:
	setp.eq.s32 	%p173, %r350, 6;
	@%p173 bra 	$L__BB3_201;
	setp.eq.s32 	%p174, %r350, 7;
	@%p174 bra 	$L__BB3_200;
	bra.uni 	$L__BB3_208;
$L__BB3_200:
	add.rn.f32 	%f1196, %f108, 0f40400000;
	setp.lt.f32 	%p183, %f1196, 0f00000000;
	setp.gt.f32 	%p184, %f1196, 0f40C00000;
	selp.f32 	%f1197, 0f40C00000, %f1196, %p184;
	div.rn.f32 	%f1198, %f1197, 0f40C00000;
	selp.f32 	%f108, 0f00000000, %f1198, %p183;
	bra.uni 	$L__BB3_208;
$L__BB3_204:
	mul.rn.f32 	%f1245, %f108, 0fBF3504F3;
	abs.f32 	%f1246, %f1245;
	add.rn.f32 	%f1247, %f1246, 0fC0800000;
	mov.f32 	%f1248, 0fC0800000;
	add.rn.f32 	%f1249, %f1246, 0f40800000;
	rcp.approx.ftz.f32 	%f1250, %f1249;
	mul.rn.f32 	%f1251, %f1247, %f1250;
	add.rn.f32 	%f1252, %f1251, 0f3F800000;
	mov.f32 	%f1253, 0f3F800000;
	fma.rn.f32 	%f1254, %f1248, %f1252, %f1246;
	neg.f32 	%f1255, %f1251;
	fma.rn.f32 	%f1256, %f1255, %f1246, %f1254;
	fma.rn.f32 	%f1257, %f1250, %f1256, %f1251;
	mov.f32 	%f1258, 0f3BE6E05B;
	mov.f32 	%f1259, 0f3A69A091;
	fma.rn.f32 	%f1260, %f1259, %f1257, %f1258;
	mov.f32 	%f1261, 0fBC81FB4B;
	fma.rn.f32 	%f1262, %f1260, %f1257, %f1261;
	mov.f32 	%f1263, 0f3D15373B;
	fma.rn.f32 	%f1264, %f1262, %f1257, %f1263;
	mov.f32 	%f1265, 0fBD887C5A;
	fma.rn.f32 	%f1266, %f1264, %f1257, %f1265;
	mov.f32 	%f1267, 0f3DC021D5;
	fma.rn.f32 	%f1268, %f1266, %f1257, %f1267;
	mov.f32 	%f1269, 0fBDCED424;
	fma.rn.f32 	%f1270, %f1268, %f1257, %f1269;
	mov.f32 	%f1271, 0f3D8B74DE;
	fma.rn.f32 	%f1272, %f1270, %f1257, %f1271;
	mov.f32 	%f1273, 0f3C7BF170;
	fma.rn.f32 	%f1274, %f1272, %f1257, %f1273;
	mov.f32 	%f1275, 0fBE0EF8D4;
	fma.rn.f32 	%f1276, %f1274, %f1257, %f1275;
	mov.f32 	%f1277, 0f3F9DD2C9;
	fma.rn.f32 	%f1278, %f1276, %f1257, %f1277;
	mov.f32 	%f1279, 0f40000000;
	fma.rn.f32 	%f1280, %f1279, %f1246, %f1253;
	rcp.approx.ftz.f32 	%f1281, %f1280;
	mul.rn.f32 	%f1282, %f1278, %f1281;
	mul.rn.f32 	%f1283, %f1282, 0fC0000000;
	fma.rn.f32 	%f1284, %f1246, %f1283, %f1278;
	sub.rn.f32 	%f1285, %f1284, %f1282;
	fma.rn.f32 	%f1286, %f1285, %f1281, %f1282;
	mul.rn.f32 	%f1287, %f1246, %f1246;
	neg.f32 	%f1288, %f1287;
	mov.f32 	%f1289, 0f3FB8AA3B;
	mul.rn.f32 	%f1290, %f1288, %f1289;
	cvt.rzi.f32.f32 	%f1291, %f1290;
	abs.f32 	%f1292, %f1291;
	setp.gt.f32 	%p187, %f1292, 0f42FC0000;
	mov.b32 	%r641, %f1291;
	and.b32  	%r642, %r641, -2147483648;
	or.b32  	%r643, %r642, 1123811328;
	mov.b32 	%f1293, %r643;
	selp.f32 	%f1294, %f1293, %f1291, %p187;
	mov.f32 	%f1295, 0fBF317218;
	fma.rn.f32 	%f1296, %f1294, %f1295, %f1288;
	mov.f32 	%f1297, 0f3102E308;
	fma.rn.f32 	%f1298, %f1294, %f1297, %f1296;
	mul.rn.f32 	%f1299, %f1298, 0f3FB8AA3B;
	add.rn.f32 	%f1300, %f1294, 0f4B40007F;
	mov.b32 	%r644, %f1300;
	shl.b32 	%r645, %r644, 23;
	mov.b32 	%f1301, %r645;
	ex2.approx.ftz.f32 	%f1302, %f1299;
	mul.rn.f32 	%f1303, %f1302, %f1301;
	neg.f32 	%f1304, %f1246;
	fma.rn.f32 	%f1305, %f1304, %f1246, %f1287;
	fma.rn.f32 	%f1306, %f1303, %f1305, %f1303;
	mul.rn.f32 	%f1307, %f1286, %f1306;
	setp.gt.f32 	%p188, %f1246, 0f4120E148;
	selp.f32 	%f1308, 0f00000000, %f1307, %p188;
	setp.lt.f32 	%p189, %f1245, 0f00000000;
	sub.rn.f32 	%f1309, %f1279, %f1308;
	selp.f32 	%f1310, %f1309, %f1308, %p189;
	mul.rn.f32 	%f1311, %f1310, 0f3F000000;
	mul.rn.f32 	%f108, %f108, %f1311;
	bra.uni 	$L__BB3_208;
$L__BB3_203:
	mul.rn.f32 	%f1222, %f108, 0f3D372713;
	mul.rn.f32 	%f1223, %f108, %f1222;
	mul.rn.f32 	%f1224, %f108, %f1223;
	add.rn.f32 	%f1225, %f108, %f1224;
	mul.rn.f32 	%f1226, %f1225, 0fBFCC422A;
	mov.f32 	%f1227, 0f3F000000;
	mov.f32 	%f1228, 0f3BBB989D;
	fma.rn.f32 	%f1229, %f1226, %f1228, %f1227;
	mov.f32 	%f1230, 0f3FB8AA3B;
	mov.f32 	%f1231, 0f437C0000;
	cvt.sat.f32.f32 	%f1232, %f1229;
	mov.f32 	%f1233, 0f4B400001;
	fma.rm.f32 	%f1234, %f1232, %f1231, %f1233;
	add.rn.f32 	%f1235, %f1234, 0fCB40007F;
	neg.f32 	%f1236, %f1235;
	fma.rn.f32 	%f1237, %f1226, %f1230, %f1236;
	mov.f32 	%f1238, 0f32A57060;
	fma.rn.f32 	%f1239, %f1226, %f1238, %f1237;
	mov.b32 	%r639, %f1234;
	shl.b32 	%r640, %r639, 23;
	mov.b32 	%f1240, %r640;
	ex2.approx.ftz.f32 	%f1241, %f1239;
	mul.rn.f32 	%f1242, %f1241, %f1240;
	add.rn.f32 	%f1243, %f1242, 0f3F800000;
	rcp.rn.f32 	%f1244, %f1243;
	mul.rn.f32 	%f108, %f108, %f1244;
	bra.uni 	$L__BB3_208;
$L__BB3_199:
	neg.f32 	%f1178, %f108;
	mov.f32 	%f1179, 0f3F000000;
	mov.f32 	%f1180, 0f3BBB989D;
	fma.rn.f32 	%f1181, %f1178, %f1180, %f1179;
	mov.f32 	%f1182, 0f3FB8AA3B;
	mov.f32 	%f1183, 0f437C0000;
	cvt.sat.f32.f32 	%f1184, %f1181;
	mov.f32 	%f1185, 0f4B400001;
	fma.rm.f32 	%f1186, %f1184, %f1183, %f1185;
	add.rn.f32 	%f1187, %f1186, 0fCB40007F;
	neg.f32 	%f1188, %f1187;
	fma.rn.f32 	%f1189, %f1178, %f1182, %f1188;
	mov.f32 	%f1190, 0f32A57060;
	fma.rn.f32 	%f1191, %f1178, %f1190, %f1189;
	mov.b32 	%r635, %f1186;
	shl.b32 	%r636, %r635, 23;
	mov.b32 	%f1192, %r636;
	ex2.approx.ftz.f32 	%f1193, %f1191;
	mul.rn.f32 	%f1194, %f1193, %f1192;
	add.rn.f32 	%f1195, %f1194, 0f3F800000;
	rcp.rn.f32 	%f108, %f1195;
	bra.uni 	$L__BB3_208;
$L__BB3_207:
	setp.gt.f32 	%p193, %f108, 0f00000000;
	mul.rn.f32 	%f1313, %f108, %f1;
	selp.f32 	%f108, %f108, %f1313, %p193;
	bra.uni 	$L__BB3_208;
$L__BB3_206:
	setp.lt.f32 	%p192, %f108, 0f00000000;
	selp.f32 	%f108, 0f00000000, %f108, %p192;
	bra.uni 	$L__BB3_208;
$L__BB3_201:
	add.rn.f32 	%f1199, %f108, 0f40400000;
	setp.lt.f32 	%p185, %f1199, 0f00000000;
	setp.gt.f32 	%p186, %f1199, 0f40C00000;
	selp.f32 	%f1200, 0f40C00000, %f1199, %p186;
	div.rn.f32 	%f1201, %f1200, 0f40C00000;
	selp.f32 	%f1202, 0f00000000, %f1201, %p185;
	mul.rn.f32 	%f108, %f108, %f1202;
	bra.uni 	$L__BB3_208;
$L__BB3_197:
	mul.rn.f32 	%f1160, %f109, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f1161, %f1160;
	add.rn.f32 	%f1162, %f1161, 0f3F800000;
	mov.f32 	%f1163, 0f3F800000;
	rcp.approx.ftz.f32 	%f1164, %f1162;
	mov.f32 	%f1165, 0fC0000000;
	fma.rn.f32 	%f1166, %f1164, %f1165, %f1163;
	setp.ge.f32 	%p182, %f109, 0f41102CB4;
	selp.f32 	%f1167, 0f3F800000, %f1166, %p182;
	mov.b32 	%r631, %f1167;
	mov.b32 	%r632, %f108;
	and.b32  	%r633, %r632, -2147483648;
	or.b32  	%r634, %r633, %r631;
	mov.b32 	%f108, %r634;
$L__BB3_208:
	mov.b32 	%r121, %f108;
	shr.u32 	%r646, %r121, 16;
	and.b32  	%r122, %r646, 32768;
	and.b32  	%r123, %r121, 2147483647;
	setp.gt.u32 	%p194, %r123, 2139095040;
	@%p194 bra 	$L__BB3_214;
	bra.uni 	$L__BB3_209;
$L__BB3_214:
	or.b32  	%r1258, %r122, 32256;
	bra.uni 	$L__BB3_215;
$L__BB3_209:
	setp.gt.u32 	%p195, %r123, 1199566847;
	@%p195 bra 	$L__BB3_213;
	bra.uni 	$L__BB3_210;
$L__BB3_213:
	or.b32  	%r1258, %r122, 31744;
	bra.uni 	$L__BB3_215;
$L__BB3_210:
	setp.lt.u32 	%p196, %r123, 947912704;
	@%p196 bra 	$L__BB3_212;
	bra.uni 	$L__BB3_211;
$L__BB3_212:
	mov.b32 	%f1314, %r123;
	add.rn.f32 	%f1315, %f1314, 0f3F000000;
	mov.b32 	%r652, %f1315;
	add.s32 	%r653, %r652, -1056964608;
	or.b32  	%r1258, %r653, %r122;
	bra.uni 	$L__BB3_215;
$L__BB3_211:
	shr.u32 	%r647, %r121, 13;
	and.b32  	%r648, %r647, 1;
	add.s32 	%r649, %r123, %r648;
	add.s32 	%r650, %r649, -939520001;
	shr.u32 	%r651, %r650, 13;
	or.b32  	%r1258, %r651, %r122;
$L__BB3_215:
	@%p10 bra 	$L__BB3_217;
	shr.u32 	%r654, %r1231, 16;
	and.b32  	%r655, %r654, 32767;
	shr.u32 	%r656, %r1231, 3;
	and.b32  	%r657, %r656, 268427264;
	add.s32 	%r658, %r657, 939524096;
	setp.gt.u32 	%p198, %r655, 31743;
	or.b32  	%r659, %r657, 2139095040;
	selp.b32 	%r660, %r659, %r658, %p198;
	setp.lt.u32 	%p199, %r655, 1024;
	cvt.rn.f32.u32 	%f1316, %r655;
	mul.rn.f32 	%f1317, %f1316, 0f33800000;
	mov.b32 	%r661, %f1317;
	selp.b32 	%r662, %r661, %r660, %p199;
	and.b32  	%r663, %r1231, -2147483648;
	or.b32  	%r664, %r662, %r663;
	mov.b32 	%f1318, %r664;
	add.rn.f32 	%f123, %f123, %f1318;
$L__BB3_217:
	@%p40 bra 	$L__BB3_224;
	setp.gt.s32 	%p207, %r350, 2;
	@%p207 bra 	$L__BB3_221;
	bra.uni 	$L__BB3_219;
$L__BB3_221:
	setp.eq.s32 	%p208, %r350, 3;
	@%p208 bra 	$L__BB3_238;
	setp.eq.s32 	%p209, %r350, 4;
	@%p209 bra 	$L__BB3_237;
	setp.eq.s32 	%p210, %r350, 5;
	@%p210 bra 	$L__BB3_236;
	bra.uni 	$L__BB3_242;
$L__BB3_236:
	neg.f32 	%f1362, %f123;
	mov.f32 	%f1363, 0f3F000000;
	mov.f32 	%f1364, 0f3BBB989D;
	fma.rn.f32 	%f1365, %f1362, %f1364, %f1363;
	mov.f32 	%f1366, 0f3FB8AA3B;
	mov.f32 	%f1367, 0f437C0000;
	cvt.sat.f32.f32 	%f1368, %f1365;
	mov.f32 	%f1369, 0f4B400001;
	fma.rm.f32 	%f1370, %f1368, %f1367, %f1369;
	add.rn.f32 	%f1371, %f1370, 0fCB40007F;
	neg.f32 	%f1372, %f1371;
	fma.rn.f32 	%f1373, %f1362, %f1366, %f1372;
	mov.f32 	%f1374, 0f32A57060;
	fma.rn.f32 	%f1375, %f1362, %f1374, %f1373;
	mov.b32 	%r671, %f1370;
	shl.b32 	%r672, %r671, 23;
	mov.b32 	%f1376, %r672;
	ex2.approx.ftz.f32 	%f1377, %f1375;
	mul.rn.f32 	%f1378, %f1377, %f1376;
	add.rn.f32 	%f1379, %f1378, 0f3F800000;
	rcp.rn.f32 	%f1380, %f1379;
	mul.rn.f32 	%f123, %f123, %f1380;
	bra.uni 	$L__BB3_242;
$L__BB3_224:
	setp.gt.s32 	%p201, %r350, 7;
	@%p201 bra 	$L__BB3_227;
	bra.uni 	$L__BB3_225;
$L__BB3_227:
	setp.eq.s32 	%p202, %r350, 8;
	@%p202 bra 	$L__BB3_233;
	setp.eq.s32 	%p203, %r350, 10;
	@%p203 bra 	$L__BB3_241;
	setp.ne.s32 	%p204, %r350, 9;
	@%p204 bra 	$L__BB3_242;
	abs.f32 	%f124, %f123;
	setp.ltu.f32 	%p213, %f124, 0f3F19999A;
	@%p213 bra 	$L__BB3_232;
	bra.uni 	$L__BB3_231;
$L__BB3_232:
	mul.rn.f32 	%f1327, %f123, %f123;
	mov.f32 	%f1328, 0fBD563CAE;
	mov.f32 	%f1329, 0f3C80F082;
	fma.rn.f32 	%f1330, %f1329, %f1327, %f1328;
	mov.f32 	%f1331, 0f3E085941;
	fma.rn.f32 	%f1332, %f1330, %f1327, %f1331;
	mov.f32 	%f1333, 0fBEAAA9ED;
	fma.rn.f32 	%f1334, %f1332, %f1327, %f1333;
	mov.f32 	%f1335, 0f00000000;
	fma.rn.f32 	%f1336, %f1334, %f1327, %f1335;
	fma.rn.f32 	%f123, %f1336, %f123, %f123;
	bra.uni 	$L__BB3_242;
$L__BB3_219:
	setp.eq.s32 	%p211, %r350, 1;
	@%p211 bra 	$L__BB3_240;
	setp.eq.s32 	%p212, %r350, 2;
	@%p212 bra 	$L__BB3_239;
	bra.uni 	$L__BB3_242;
$L__BB3_239:
	setp.lt.f32 	%p222, %f123, 0f00000000;
	setp.gt.f32 	%p223, %f123, 0f40C00000;
	selp.f32 	%f1471, 0f40C00000, %f123, %p223;
	selp.f32 	%f123, 0f00000000, %f1471, %p222;
	bra.uni 	$L__BB3_242;
$L__BB3_225:
	setp.eq.s32 	%p205, %r350, 6;
	@%p205 bra 	$L__BB3_235;
	setp.eq.s32 	%p206, %r350, 7;
	@%p206 bra 	$L__BB3_234;
	bra.uni 	$L__BB3_242;
$L__BB3_234:
	add.rn.f32 	%f1355, %f123, 0f40400000;
	setp.lt.f32 	%p215, %f1355, 0f00000000;
	setp.gt.f32 	%p216, %f1355, 0f40C00000;
	selp.f32 	%f1356, 0f40C00000, %f1355, %p216;
	div.rn.f32 	%f1357, %f1356, 0f40C00000;
	selp.f32 	%f123, 0f00000000, %f1357, %p215;
	bra.uni 	$L__BB3_242;
$L__BB3_238:
	mul.rn.f32 	%f1404, %f123, 0fBF3504F3;
	abs.f32 	%f1405, %f1404;
	add.rn.f32 	%f1406, %f1405, 0fC0800000;
	mov.f32 	%f1407, 0fC0800000;
	add.rn.f32 	%f1408, %f1405, 0f40800000;
	rcp.approx.ftz.f32 	%f1409, %f1408;
	mul.rn.f32 	%f1410, %f1406, %f1409;
	add.rn.f32 	%f1411, %f1410, 0f3F800000;
	mov.f32 	%f1412, 0f3F800000;
	fma.rn.f32 	%f1413, %f1407, %f1411, %f1405;
	neg.f32 	%f1414, %f1410;
	fma.rn.f32 	%f1415, %f1414, %f1405, %f1413;
	fma.rn.f32 	%f1416, %f1409, %f1415, %f1410;
	mov.f32 	%f1417, 0f3BE6E05B;
	mov.f32 	%f1418, 0f3A69A091;
	fma.rn.f32 	%f1419, %f1418, %f1416, %f1417;
	mov.f32 	%f1420, 0fBC81FB4B;
	fma.rn.f32 	%f1421, %f1419, %f1416, %f1420;
	mov.f32 	%f1422, 0f3D15373B;
	fma.rn.f32 	%f1423, %f1421, %f1416, %f1422;
	mov.f32 	%f1424, 0fBD887C5A;
	fma.rn.f32 	%f1425, %f1423, %f1416, %f1424;
	mov.f32 	%f1426, 0f3DC021D5;
	fma.rn.f32 	%f1427, %f1425, %f1416, %f1426;
	mov.f32 	%f1428, 0fBDCED424;
	fma.rn.f32 	%f1429, %f1427, %f1416, %f1428;
	mov.f32 	%f1430, 0f3D8B74DE;
	fma.rn.f32 	%f1431, %f1429, %f1416, %f1430;
	mov.f32 	%f1432, 0f3C7BF170;
	fma.rn.f32 	%f1433, %f1431, %f1416, %f1432;
	mov.f32 	%f1434, 0fBE0EF8D4;
	fma.rn.f32 	%f1435, %f1433, %f1416, %f1434;
	mov.f32 	%f1436, 0f3F9DD2C9;
	fma.rn.f32 	%f1437, %f1435, %f1416, %f1436;
	mov.f32 	%f1438, 0f40000000;
	fma.rn.f32 	%f1439, %f1438, %f1405, %f1412;
	rcp.approx.ftz.f32 	%f1440, %f1439;
	mul.rn.f32 	%f1441, %f1437, %f1440;
	mul.rn.f32 	%f1442, %f1441, 0fC0000000;
	fma.rn.f32 	%f1443, %f1405, %f1442, %f1437;
	sub.rn.f32 	%f1444, %f1443, %f1441;
	fma.rn.f32 	%f1445, %f1444, %f1440, %f1441;
	mul.rn.f32 	%f1446, %f1405, %f1405;
	neg.f32 	%f1447, %f1446;
	mov.f32 	%f1448, 0f3FB8AA3B;
	mul.rn.f32 	%f1449, %f1447, %f1448;
	cvt.rzi.f32.f32 	%f1450, %f1449;
	abs.f32 	%f1451, %f1450;
	setp.gt.f32 	%p219, %f1451, 0f42FC0000;
	mov.b32 	%r675, %f1450;
	and.b32  	%r676, %r675, -2147483648;
	or.b32  	%r677, %r676, 1123811328;
	mov.b32 	%f1452, %r677;
	selp.f32 	%f1453, %f1452, %f1450, %p219;
	mov.f32 	%f1454, 0fBF317218;
	fma.rn.f32 	%f1455, %f1453, %f1454, %f1447;
	mov.f32 	%f1456, 0f3102E308;
	fma.rn.f32 	%f1457, %f1453, %f1456, %f1455;
	mul.rn.f32 	%f1458, %f1457, 0f3FB8AA3B;
	add.rn.f32 	%f1459, %f1453, 0f4B40007F;
	mov.b32 	%r678, %f1459;
	shl.b32 	%r679, %r678, 23;
	mov.b32 	%f1460, %r679;
	ex2.approx.ftz.f32 	%f1461, %f1458;
	mul.rn.f32 	%f1462, %f1461, %f1460;
	neg.f32 	%f1463, %f1405;
	fma.rn.f32 	%f1464, %f1463, %f1405, %f1446;
	fma.rn.f32 	%f1465, %f1462, %f1464, %f1462;
	mul.rn.f32 	%f1466, %f1445, %f1465;
	setp.gt.f32 	%p220, %f1405, 0f4120E148;
	selp.f32 	%f1467, 0f00000000, %f1466, %p220;
	setp.lt.f32 	%p221, %f1404, 0f00000000;
	sub.rn.f32 	%f1468, %f1438, %f1467;
	selp.f32 	%f1469, %f1468, %f1467, %p221;
	mul.rn.f32 	%f1470, %f1469, 0f3F000000;
	mul.rn.f32 	%f123, %f123, %f1470;
	bra.uni 	$L__BB3_242;
$L__BB3_237:
	mul.rn.f32 	%f1381, %f123, 0f3D372713;
	mul.rn.f32 	%f1382, %f123, %f1381;
	mul.rn.f32 	%f1383, %f123, %f1382;
	add.rn.f32 	%f1384, %f123, %f1383;
	mul.rn.f32 	%f1385, %f1384, 0fBFCC422A;
	mov.f32 	%f1386, 0f3F000000;
	mov.f32 	%f1387, 0f3BBB989D;
	fma.rn.f32 	%f1388, %f1385, %f1387, %f1386;
	mov.f32 	%f1389, 0f3FB8AA3B;
	mov.f32 	%f1390, 0f437C0000;
	cvt.sat.f32.f32 	%f1391, %f1388;
	mov.f32 	%f1392, 0f4B400001;
	fma.rm.f32 	%f1393, %f1391, %f1390, %f1392;
	add.rn.f32 	%f1394, %f1393, 0fCB40007F;
	neg.f32 	%f1395, %f1394;
	fma.rn.f32 	%f1396, %f1385, %f1389, %f1395;
	mov.f32 	%f1397, 0f32A57060;
	fma.rn.f32 	%f1398, %f1385, %f1397, %f1396;
	mov.b32 	%r673, %f1393;
	shl.b32 	%r674, %r673, 23;
	mov.b32 	%f1399, %r674;
	ex2.approx.ftz.f32 	%f1400, %f1398;
	mul.rn.f32 	%f1401, %f1400, %f1399;
	add.rn.f32 	%f1402, %f1401, 0f3F800000;
	rcp.rn.f32 	%f1403, %f1402;
	mul.rn.f32 	%f123, %f123, %f1403;
	bra.uni 	$L__BB3_242;
$L__BB3_233:
	neg.f32 	%f1337, %f123;
	mov.f32 	%f1338, 0f3F000000;
	mov.f32 	%f1339, 0f3BBB989D;
	fma.rn.f32 	%f1340, %f1337, %f1339, %f1338;
	mov.f32 	%f1341, 0f3FB8AA3B;
	mov.f32 	%f1342, 0f437C0000;
	cvt.sat.f32.f32 	%f1343, %f1340;
	mov.f32 	%f1344, 0f4B400001;
	fma.rm.f32 	%f1345, %f1343, %f1342, %f1344;
	add.rn.f32 	%f1346, %f1345, 0fCB40007F;
	neg.f32 	%f1347, %f1346;
	fma.rn.f32 	%f1348, %f1337, %f1341, %f1347;
	mov.f32 	%f1349, 0f32A57060;
	fma.rn.f32 	%f1350, %f1337, %f1349, %f1348;
	mov.b32 	%r669, %f1345;
	shl.b32 	%r670, %r669, 23;
	mov.b32 	%f1351, %r670;
	ex2.approx.ftz.f32 	%f1352, %f1350;
	mul.rn.f32 	%f1353, %f1352, %f1351;
	add.rn.f32 	%f1354, %f1353, 0f3F800000;
	rcp.rn.f32 	%f123, %f1354;
	bra.uni 	$L__BB3_242;
$L__BB3_241:
	setp.gt.f32 	%p225, %f123, 0f00000000;
	mul.rn.f32 	%f1472, %f123, %f1;
	selp.f32 	%f123, %f123, %f1472, %p225;
	bra.uni 	$L__BB3_242;
$L__BB3_240:
	setp.lt.f32 	%p224, %f123, 0f00000000;
	selp.f32 	%f123, 0f00000000, %f123, %p224;
	bra.uni 	$L__BB3_242;
$L__BB3_235:
	add.rn.f32 	%f1358, %f123, 0f40400000;
	setp.lt.f32 	%p217, %f1358, 0f00000000;
	setp.gt.f32 	%p218, %f1358, 0f40C00000;
	selp.f32 	%f1359, 0f40C00000, %f1358, %p218;
	div.rn.f32 	%f1360, %f1359, 0f40C00000;
	selp.f32 	%f1361, 0f00000000, %f1360, %p217;
	mul.rn.f32 	%f123, %f123, %f1361;
	bra.uni 	$L__BB3_242;
$L__BB3_231:
	mul.rn.f32 	%f1319, %f124, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f1320, %f1319;
	add.rn.f32 	%f1321, %f1320, 0f3F800000;
	mov.f32 	%f1322, 0f3F800000;
	rcp.approx.ftz.f32 	%f1323, %f1321;
	mov.f32 	%f1324, 0fC0000000;
	fma.rn.f32 	%f1325, %f1323, %f1324, %f1322;
	setp.ge.f32 	%p214, %f124, 0f41102CB4;
	selp.f32 	%f1326, 0f3F800000, %f1325, %p214;
	mov.b32 	%r665, %f1326;
	mov.b32 	%r666, %f123;
	and.b32  	%r667, %r666, -2147483648;
	or.b32  	%r668, %r667, %r665;
	mov.b32 	%f123, %r668;
$L__BB3_242:
	mov.b32 	%r129, %f123;
	shr.u32 	%r680, %r129, 16;
	and.b32  	%r130, %r680, 32768;
	and.b32  	%r131, %r129, 2147483647;
	setp.gt.u32 	%p226, %r131, 2139095040;
	@%p226 bra 	$L__BB3_248;
	bra.uni 	$L__BB3_243;
$L__BB3_248:
	or.b32  	%r1259, %r130, 32256;
	bra.uni 	$L__BB3_249;
$L__BB3_243:
	setp.gt.u32 	%p227, %r131, 1199566847;
	@%p227 bra 	$L__BB3_247;
	bra.uni 	$L__BB3_244;
$L__BB3_247:
	or.b32  	%r1259, %r130, 31744;
	bra.uni 	$L__BB3_249;
$L__BB3_244:
	setp.lt.u32 	%p228, %r131, 947912704;
	@%p228 bra 	$L__BB3_246;
	bra.uni 	$L__BB3_245;
$L__BB3_246:
	mov.b32 	%f1473, %r131;
	add.rn.f32 	%f1474, %f1473, 0f3F000000;
	mov.b32 	%r686, %f1474;
	add.s32 	%r687, %r686, -1056964608;
	or.b32  	%r1259, %r687, %r130;
	bra.uni 	$L__BB3_249;
$L__BB3_245:
	shr.u32 	%r681, %r129, 13;
	and.b32  	%r682, %r681, 1;
	add.s32 	%r683, %r131, %r682;
	add.s32 	%r684, %r683, -939520001;
	shr.u32 	%r685, %r684, 13;
	or.b32  	%r1259, %r685, %r130;
$L__BB3_249:
	shl.b32 	%r688, %r1259, 16;
	or.b32  	%r137, %r1258, %r688;
	@%p10 bra 	$L__BB3_251;
	and.b32  	%r689, %r1230, 32767;
	shl.b32 	%r690, %r1230, 13;
	and.b32  	%r691, %r690, 268427264;
	add.s32 	%r692, %r691, 939524096;
	setp.gt.u32 	%p230, %r689, 31743;
	or.b32  	%r693, %r691, 2139095040;
	selp.b32 	%r694, %r693, %r692, %p230;
	setp.lt.u32 	%p231, %r689, 1024;
	cvt.rn.f32.u32 	%f1475, %r689;
	mul.rn.f32 	%f1476, %f1475, 0f33800000;
	mov.b32 	%r695, %f1476;
	selp.b32 	%r696, %r695, %r694, %p231;
	shl.b32 	%r697, %r1230, 16;
	and.b32  	%r698, %r697, -2147483648;
	or.b32  	%r699, %r696, %r698;
	mov.b32 	%f1477, %r699;
	add.rn.f32 	%f138, %f138, %f1477;
$L__BB3_251:
	@%p40 bra 	$L__BB3_258;
	setp.gt.s32 	%p239, %r350, 2;
	@%p239 bra 	$L__BB3_255;
	bra.uni 	$L__BB3_253;
$L__BB3_255:
	setp.eq.s32 	%p240, %r350, 3;
	@%p240 bra 	$L__BB3_272;
	setp.eq.s32 	%p241, %r350, 4;
	@%p241 bra 	$L__BB3_271;
	setp.eq.s32 	%p242, %r350, 5;
	@%p242 bra 	$L__BB3_270;
	bra.uni 	$L__BB3_276;
$L__BB3_270:
	neg.f32 	%f1521, %f138;
	mov.f32 	%f1522, 0f3F000000;
	mov.f32 	%f1523, 0f3BBB989D;
	fma.rn.f32 	%f1524, %f1521, %f1523, %f1522;
	mov.f32 	%f1525, 0f3FB8AA3B;
	mov.f32 	%f1526, 0f437C0000;
	cvt.sat.f32.f32 	%f1527, %f1524;
	mov.f32 	%f1528, 0f4B400001;
	fma.rm.f32 	%f1529, %f1527, %f1526, %f1528;
	add.rn.f32 	%f1530, %f1529, 0fCB40007F;
	neg.f32 	%f1531, %f1530;
	fma.rn.f32 	%f1532, %f1521, %f1525, %f1531;
	mov.f32 	%f1533, 0f32A57060;
	fma.rn.f32 	%f1534, %f1521, %f1533, %f1532;
	mov.b32 	%r706, %f1529;
	shl.b32 	%r707, %r706, 23;
	mov.b32 	%f1535, %r707;
	ex2.approx.ftz.f32 	%f1536, %f1534;
	mul.rn.f32 	%f1537, %f1536, %f1535;
	add.rn.f32 	%f1538, %f1537, 0f3F800000;
	rcp.rn.f32 	%f1539, %f1538;
	mul.rn.f32 	%f138, %f138, %f1539;
	bra.uni 	$L__BB3_276;
$L__BB3_258:
	setp.gt.s32 	%p233, %r350, 7;
	@%p233 bra 	$L__BB3_261;
	bra.uni 	$L__BB3_259;
$L__BB3_261:
	setp.eq.s32 	%p234, %r350, 8;
	@%p234 bra 	$L__BB3_267;
	setp.eq.s32 	%p235, %r350, 10;
	@%p235 bra 	$L__BB3_275;
	setp.ne.s32 	%p236, %r350, 9;
	@%p236 bra 	$L__BB3_276;
	abs.f32 	%f139, %f138;
	setp.ltu.f32 	%p245, %f139, 0f3F19999A;
	@%p245 bra 	$L__BB3_266;
	bra.uni 	$L__BB3_265;
$L__BB3_266:
	mul.rn.f32 	%f1486, %f138, %f138;
	mov.f32 	%f1487, 0fBD563CAE;
	mov.f32 	%f1488, 0f3C80F082;
	fma.rn.f32 	%f1489, %f1488, %f1486, %f1487;
	mov.f32 	%f1490, 0f3E085941;
	fma.rn.f32 	%f1491, %f1489, %f1486, %f1490;
	mov.f32 	%f1492, 0fBEAAA9ED;
	fma.rn.f32 	%f1493, %f1491, %f1486, %f1492;
	mov.f32 	%f1494, 0f00000000;
	fma.rn.f32 	%f1495, %f1493, %f1486, %f1494;
	fma.rn.f32 	%f138, %f1495, %f138, %f138;
	bra.uni 	$L__BB3_276;
$L__BB3_253:
	setp.eq.s32 	%p243, %r350, 1;
	@%p243 bra 	$L__BB3_274;
	setp.eq.s32 	%p244, %r350, 2;
	@%p244 bra 	$L__BB3_273;
	bra.uni 	$L__BB3_276;
$L__BB3_273:
	setp.lt.f32 	%p254, %f138, 0f00000000;
	setp.gt.f32 	%p255, %f138, 0f40C00000;
	selp.f32 	%f1630, 0f40C00000, %f138, %p255;
	selp.f32 	%f138, 0f00000000, %f1630, %p254;
	bra.uni 	$L__BB3_276;
$L__BB3_259:
	setp.eq.s32 	%p237, %r350, 6;
	@%p237 bra 	$L__BB3_269;
	setp.eq.s32 	%p238, %r350, 7;
	@%p238 bra 	$L__BB3_268;
	bra.uni 	$L__BB3_276;
$L__BB3_268:
	add.rn.f32 	%f1514, %f138, 0f40400000;
	setp.lt.f32 	%p247, %f1514, 0f00000000;
	setp.gt.f32 	%p248, %f1514, 0f40C00000;
	selp.f32 	%f1515, 0f40C00000, %f1514, %p248;
	div.rn.f32 	%f1516, %f1515, 0f40C00000;
	selp.f32 	%f138, 0f00000000, %f1516, %p247;
	bra.uni 	$L__BB3_276;
$L__BB3_272:
	mul.rn.f32 	%f1563, %f138, 0fBF3504F3;
	abs.f32 	%f1564, %f1563;
	add.rn.f32 	%f1565, %f1564, 0fC0800000;
	mov.f32 	%f1566, 0fC0800000;
	add.rn.f32 	%f1567, %f1564, 0f40800000;
	rcp.approx.ftz.f32 	%f1568, %f1567;
	mul.rn.f32 	%f1569, %f1565, %f1568;
	add.rn.f32 	%f1570, %f1569, 0f3F800000;
	mov.f32 	%f1571, 0f3F800000;
	fma.rn.f32 	%f1572, %f1566, %f1570, %f1564;
	neg.f32 	%f1573, %f1569;
	fma.rn.f32 	%f1574, %f1573, %f1564, %f1572;
	fma.rn.f32 	%f1575, %f1568, %f1574, %f1569;
	mov.f32 	%f1576, 0f3BE6E05B;
	mov.f32 	%f1577, 0f3A69A091;
	fma.rn.f32 	%f1578, %f1577, %f1575, %f1576;
	mov.f32 	%f1579, 0fBC81FB4B;
	fma.rn.f32 	%f1580, %f1578, %f1575, %f1579;
	mov.f32 	%f1581, 0f3D15373B;
	fma.rn.f32 	%f1582, %f1580, %f1575, %f1581;
	mov.f32 	%f1583, 0fBD887C5A;
	fma.rn.f32 	%f1584, %f1582, %f1575, %f1583;
	mov.f32 	%f1585, 0f3DC021D5;
	fma.rn.f32 	%f1586, %f1584, %f1575, %f1585;
	mov.f32 	%f1587, 0fBDCED424;
	fma.rn.f32 	%f1588, %f1586, %f1575, %f1587;
	mov.f32 	%f1589, 0f3D8B74DE;
	fma.rn.f32 	%f1590, %f1588, %f1575, %f1589;
	mov.f32 	%f1591, 0f3C7BF170;
	fma.rn.f32 	%f1592, %f1590, %f1575, %f1591;
	mov.f32 	%f1593, 0fBE0EF8D4;
	fma.rn.f32 	%f1594, %f1592, %f1575, %f1593;
	mov.f32 	%f1595, 0f3F9DD2C9;
	fma.rn.f32 	%f1596, %f1594, %f1575, %f1595;
	mov.f32 	%f1597, 0f40000000;
	fma.rn.f32 	%f1598, %f1597, %f1564, %f1571;
	rcp.approx.ftz.f32 	%f1599, %f1598;
	mul.rn.f32 	%f1600, %f1596, %f1599;
	mul.rn.f32 	%f1601, %f1600, 0fC0000000;
	fma.rn.f32 	%f1602, %f1564, %f1601, %f1596;
	sub.rn.f32 	%f1603, %f1602, %f1600;
	fma.rn.f32 	%f1604, %f1603, %f1599, %f1600;
	mul.rn.f32 	%f1605, %f1564, %f1564;
	neg.f32 	%f1606, %f1605;
	mov.f32 	%f1607, 0f3FB8AA3B;
	mul.rn.f32 	%f1608, %f1606, %f1607;
	cvt.rzi.f32.f32 	%f1609, %f1608;
	abs.f32 	%f1610, %f1609;
	setp.gt.f32 	%p251, %f1610, 0f42FC0000;
	mov.b32 	%r710, %f1609;
	and.b32  	%r711, %r710, -2147483648;
	or.b32  	%r712, %r711, 1123811328;
	mov.b32 	%f1611, %r712;
	selp.f32 	%f1612, %f1611, %f1609, %p251;
	mov.f32 	%f1613, 0fBF317218;
	fma.rn.f32 	%f1614, %f1612, %f1613, %f1606;
	mov.f32 	%f1615, 0f3102E308;
	fma.rn.f32 	%f1616, %f1612, %f1615, %f1614;
	mul.rn.f32 	%f1617, %f1616, 0f3FB8AA3B;
	add.rn.f32 	%f1618, %f1612, 0f4B40007F;
	mov.b32 	%r713, %f1618;
	shl.b32 	%r714, %r713, 23;
	mov.b32 	%f1619, %r714;
	ex2.approx.ftz.f32 	%f1620, %f1617;
	mul.rn.f32 	%f1621, %f1620, %f1619;
	neg.f32 	%f1622, %f1564;
	fma.rn.f32 	%f1623, %f1622, %f1564, %f1605;
	fma.rn.f32 	%f1624, %f1621, %f1623, %f1621;
	mul.rn.f32 	%f1625, %f1604, %f1624;
	setp.gt.f32 	%p252, %f1564, 0f4120E148;
	selp.f32 	%f1626, 0f00000000, %f1625, %p252;
	setp.lt.f32 	%p253, %f1563, 0f00000000;
	sub.rn.f32 	%f1627, %f1597, %f1626;
	selp.f32 	%f1628, %f1627, %f1626, %p253;
	mul.rn.f32 	%f1629, %f1628, 0f3F000000;
	mul.rn.f32 	%f138, %f138, %f1629;
	bra.uni 	$L__BB3_276;
$L__BB3_271:
	mul.rn.f32 	%f1540, %f138, 0f3D372713;
	mul.rn.f32 	%f1541, %f138, %f1540;
	mul.rn.f32 	%f1542, %f138, %f1541;
	add.rn.f32 	%f1543, %f138, %f1542;
	mul.rn.f32 	%f1544, %f1543, 0fBFCC422A;
	mov.f32 	%f1545, 0f3F000000;
	mov.f32 	%f1546, 0f3BBB989D;
	fma.rn.f32 	%f1547, %f1544, %f1546, %f1545;
	mov.f32 	%f1548, 0f3FB8AA3B;
	mov.f32 	%f1549, 0f437C0000;
	cvt.sat.f32.f32 	%f1550, %f1547;
	mov.f32 	%f1551, 0f4B400001;
	fma.rm.f32 	%f1552, %f1550, %f1549, %f1551;
	add.rn.f32 	%f1553, %f1552, 0fCB40007F;
	neg.f32 	%f1554, %f1553;
	fma.rn.f32 	%f1555, %f1544, %f1548, %f1554;
	mov.f32 	%f1556, 0f32A57060;
	fma.rn.f32 	%f1557, %f1544, %f1556, %f1555;
	mov.b32 	%r708, %f1552;
	shl.b32 	%r709, %r708, 23;
	mov.b32 	%f1558, %r709;
	ex2.approx.ftz.f32 	%f1559, %f1557;
	mul.rn.f32 	%f1560, %f1559, %f1558;
	add.rn.f32 	%f1561, %f1560, 0f3F800000;
	rcp.rn.f32 	%f1562, %f1561;
	mul.rn.f32 	%f138, %f138, %f1562;
	bra.uni 	$L__BB3_276;
$L__BB3_267:
	neg.f32 	%f1496, %f138;
	mov.f32 	%f1497, 0f3F000000;
	mov.f32 	%f1498, 0f3BBB989D;
	fma.rn.f32 	%f1499, %f1496, %f1498, %f1497;
	mov.f32 	%f1500, 0f3FB8AA3B;
	mov.f32 	%f1501, 0f437C0000;
	cvt.sat.f32.f32 	%f1502, %f1499;
	mov.f32 	%f1503, 0f4B400001;
	fma.rm.f32 	%f1504, %f1502, %f1501, %f1503;
	add.rn.f32 	%f1505, %f1504, 0fCB40007F;
	neg.f32 	%f1506, %f1505;
	fma.rn.f32 	%f1507, %f1496, %f1500, %f1506;
	mov.f32 	%f1508, 0f32A57060;
	fma.rn.f32 	%f1509, %f1496, %f1508, %f1507;
	mov.b32 	%r704, %f1504;
	shl.b32 	%r705, %r704, 23;
	mov.b32 	%f1510, %r705;
	ex2.approx.ftz.f32 	%f1511, %f1509;
	mul.rn.f32 	%f1512, %f1511, %f1510;
	add.rn.f32 	%f1513, %f1512, 0f3F800000;
	rcp.rn.f32 	%f138, %f1513;
	bra.uni 	$L__BB3_276;
$L__BB3_275:
	setp.gt.f32 	%p257, %f138, 0f00000000;
	mul.rn.f32 	%f1631, %f138, %f1;
	selp.f32 	%f138, %f138, %f1631, %p257;
	bra.uni 	$L__BB3_276;
$L__BB3_274:
	setp.lt.f32 	%p256, %f138, 0f00000000;
	selp.f32 	%f138, 0f00000000, %f138, %p256;
	bra.uni 	$L__BB3_276;
$L__BB3_269:
	add.rn.f32 	%f1517, %f138, 0f40400000;
	setp.lt.f32 	%p249, %f1517, 0f00000000;
	setp.gt.f32 	%p250, %f1517, 0f40C00000;
	selp.f32 	%f1518, 0f40C00000, %f1517, %p250;
	div.rn.f32 	%f1519, %f1518, 0f40C00000;
	selp.f32 	%f1520, 0f00000000, %f1519, %p249;
	mul.rn.f32 	%f138, %f138, %f1520;
	bra.uni 	$L__BB3_276;
$L__BB3_265:
	mul.rn.f32 	%f1478, %f139, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f1479, %f1478;
	add.rn.f32 	%f1480, %f1479, 0f3F800000;
	mov.f32 	%f1481, 0f3F800000;
	rcp.approx.ftz.f32 	%f1482, %f1480;
	mov.f32 	%f1483, 0fC0000000;
	fma.rn.f32 	%f1484, %f1482, %f1483, %f1481;
	setp.ge.f32 	%p246, %f139, 0f41102CB4;
	selp.f32 	%f1485, 0f3F800000, %f1484, %p246;
	mov.b32 	%r700, %f1485;
	mov.b32 	%r701, %f138;
	and.b32  	%r702, %r701, -2147483648;
	or.b32  	%r703, %r702, %r700;
	mov.b32 	%f138, %r703;
$L__BB3_276:
	mov.b32 	%r138, %f138;
	shr.u32 	%r715, %r138, 16;
	and.b32  	%r139, %r715, 32768;
	and.b32  	%r140, %r138, 2147483647;
	setp.gt.u32 	%p258, %r140, 2139095040;
	@%p258 bra 	$L__BB3_282;
	bra.uni 	$L__BB3_277;
$L__BB3_282:
	or.b32  	%r1260, %r139, 32256;
	bra.uni 	$L__BB3_283;
$L__BB3_277:
	setp.gt.u32 	%p259, %r140, 1199566847;
	@%p259 bra 	$L__BB3_281;
	bra.uni 	$L__BB3_278;
$L__BB3_281:
	or.b32  	%r1260, %r139, 31744;
	bra.uni 	$L__BB3_283;
$L__BB3_278:
	setp.lt.u32 	%p260, %r140, 947912704;
	@%p260 bra 	$L__BB3_280;
	bra.uni 	$L__BB3_279;
$L__BB3_280:
	mov.b32 	%f1632, %r140;
	add.rn.f32 	%f1633, %f1632, 0f3F000000;
	mov.b32 	%r721, %f1633;
	add.s32 	%r722, %r721, -1056964608;
	or.b32  	%r1260, %r722, %r139;
	bra.uni 	$L__BB3_283;
$L__BB3_279:
	shr.u32 	%r716, %r138, 13;
	and.b32  	%r717, %r716, 1;
	add.s32 	%r718, %r140, %r717;
	add.s32 	%r719, %r718, -939520001;
	shr.u32 	%r720, %r719, 13;
	or.b32  	%r1260, %r720, %r139;
$L__BB3_283:
	@%p10 bra 	$L__BB3_285;
	shr.u32 	%r723, %r1230, 16;
	and.b32  	%r724, %r723, 32767;
	shr.u32 	%r725, %r1230, 3;
	and.b32  	%r726, %r725, 268427264;
	add.s32 	%r727, %r726, 939524096;
	setp.gt.u32 	%p262, %r724, 31743;
	or.b32  	%r728, %r726, 2139095040;
	selp.b32 	%r729, %r728, %r727, %p262;
	setp.lt.u32 	%p263, %r724, 1024;
	cvt.rn.f32.u32 	%f1634, %r724;
	mul.rn.f32 	%f1635, %f1634, 0f33800000;
	mov.b32 	%r730, %f1635;
	selp.b32 	%r731, %r730, %r729, %p263;
	and.b32  	%r732, %r1230, -2147483648;
	or.b32  	%r733, %r731, %r732;
	mov.b32 	%f1636, %r733;
	add.rn.f32 	%f153, %f153, %f1636;
$L__BB3_285:
	@%p40 bra 	$L__BB3_292;
	setp.gt.s32 	%p271, %r350, 2;
	@%p271 bra 	$L__BB3_289;
	bra.uni 	$L__BB3_287;
$L__BB3_289:
	setp.eq.s32 	%p272, %r350, 3;
	@%p272 bra 	$L__BB3_306;
	setp.eq.s32 	%p273, %r350, 4;
	@%p273 bra 	$L__BB3_305;
	setp.eq.s32 	%p274, %r350, 5;
	@%p274 bra 	$L__BB3_304;
	bra.uni 	$L__BB3_310;
$L__BB3_304:
	neg.f32 	%f1680, %f153;
	mov.f32 	%f1681, 0f3F000000;
	mov.f32 	%f1682, 0f3BBB989D;
	fma.rn.f32 	%f1683, %f1680, %f1682, %f1681;
	mov.f32 	%f1684, 0f3FB8AA3B;
	mov.f32 	%f1685, 0f437C0000;
	cvt.sat.f32.f32 	%f1686, %f1683;
	mov.f32 	%f1687, 0f4B400001;
	fma.rm.f32 	%f1688, %f1686, %f1685, %f1687;
	add.rn.f32 	%f1689, %f1688, 0fCB40007F;
	neg.f32 	%f1690, %f1689;
	fma.rn.f32 	%f1691, %f1680, %f1684, %f1690;
	mov.f32 	%f1692, 0f32A57060;
	fma.rn.f32 	%f1693, %f1680, %f1692, %f1691;
	mov.b32 	%r740, %f1688;
	shl.b32 	%r741, %r740, 23;
	mov.b32 	%f1694, %r741;
	ex2.approx.ftz.f32 	%f1695, %f1693;
	mul.rn.f32 	%f1696, %f1695, %f1694;
	add.rn.f32 	%f1697, %f1696, 0f3F800000;
	rcp.rn.f32 	%f1698, %f1697;
	mul.rn.f32 	%f153, %f153, %f1698;
	bra.uni 	$L__BB3_310;
$L__BB3_292:
	setp.gt.s32 	%p265, %r350, 7;
	@%p265 bra 	$L__BB3_295;
	bra.uni 	$L__BB3_293;
$L__BB3_295:
	setp.eq.s32 	%p266, %r350, 8;
	@%p266 bra 	$L__BB3_301;
	setp.eq.s32 	%p267, %r350, 10;
	@%p267 bra 	$L__BB3_309;
	setp.ne.s32 	%p268, %r350, 9;
	@%p268 bra 	$L__BB3_310;
	abs.f32 	%f154, %f153;
	setp.ltu.f32 	%p277, %f154, 0f3F19999A;
	@%p277 bra 	$L__BB3_300;
	bra.uni 	$L__BB3_299;
$L__BB3_300:
	mul.rn.f32 	%f1645, %f153, %f153;
	mov.f32 	%f1646, 0fBD563CAE;
	mov.f32 	%f1647, 0f3C80F082;
	fma.rn.f32 	%f1648, %f1647, %f1645, %f1646;
	mov.f32 	%f1649, 0f3E085941;
	fma.rn.f32 	%f1650, %f1648, %f1645, %f1649;
	mov.f32 	%f1651, 0fBEAAA9ED;
	fma.rn.f32 	%f1652, %f1650, %f1645, %f1651;
	mov.f32 	%f1653, 0f00000000;
	fma.rn.f32 	%f1654, %f1652, %f1645, %f1653;
	fma.rn.f32 	%f153, %f1654, %f153, %f153;
	bra.uni 	$L__BB3_310;
$L__BB3_287:
	setp.eq.s32 	%p275, %r350, 1;
	@%p275 bra 	$L__BB3_308;
	setp.eq.s32 	%p276, %r350, 2;
	@%p276 bra 	$L__BB3_307;
	bra.uni 	$L__BB3_310;
$L__BB3_307:
	setp.lt.f32 	%p286, %f153, 0f00000000;
	setp.gt.f32 	%p287, %f153, 0f40C00000;
	selp.f32 	%f1789, 0f40C00000, %f153, %p287;
	selp.f32 	%f153, 0f00000000, %f1789, %p286;
	bra.uni 	$L__BB3_310;
$L__BB3_293:
	setp.eq.s32 	%p269, %r350, 6;
	@%p269 bra 	$L__BB3_303;
	setp.eq.s32 	%p270, %r350, 7;
	@%p270 bra 	$L__BB3_302;
	bra.uni 	$L__BB3_310;
$L__BB3_302:
	add.rn.f32 	%f1673, %f153, 0f40400000;
	setp.lt.f32 	%p279, %f1673, 0f00000000;
	setp.gt.f32 	%p280, %f1673, 0f40C00000;
	selp.f32 	%f1674, 0f40C00000, %f1673, %p280;
	div.rn.f32 	%f1675, %f1674, 0f40C00000;
	selp.f32 	%f153, 0f00000000, %f1675, %p279;
	bra.uni 	$L__BB3_310;
$L__BB3_306:
	mul.rn.f32 	%f1722, %f153, 0fBF3504F3;
	abs.f32 	%f1723, %f1722;
	add.rn.f32 	%f1724, %f1723, 0fC0800000;
	mov.f32 	%f1725, 0fC0800000;
	add.rn.f32 	%f1726, %f1723, 0f40800000;
	rcp.approx.ftz.f32 	%f1727, %f1726;
	mul.rn.f32 	%f1728, %f1724, %f1727;
	add.rn.f32 	%f1729, %f1728, 0f3F800000;
	mov.f32 	%f1730, 0f3F800000;
	fma.rn.f32 	%f1731, %f1725, %f1729, %f1723;
	neg.f32 	%f1732, %f1728;
	fma.rn.f32 	%f1733, %f1732, %f1723, %f1731;
	fma.rn.f32 	%f1734, %f1727, %f1733, %f1728;
	mov.f32 	%f1735, 0f3BE6E05B;
	mov.f32 	%f1736, 0f3A69A091;
	fma.rn.f32 	%f1737, %f1736, %f1734, %f1735;
	mov.f32 	%f1738, 0fBC81FB4B;
	fma.rn.f32 	%f1739, %f1737, %f1734, %f1738;
	mov.f32 	%f1740, 0f3D15373B;
	fma.rn.f32 	%f1741, %f1739, %f1734, %f1740;
	mov.f32 	%f1742, 0fBD887C5A;
	fma.rn.f32 	%f1743, %f1741, %f1734, %f1742;
	mov.f32 	%f1744, 0f3DC021D5;
	fma.rn.f32 	%f1745, %f1743, %f1734, %f1744;
	mov.f32 	%f1746, 0fBDCED424;
	fma.rn.f32 	%f1747, %f1745, %f1734, %f1746;
	mov.f32 	%f1748, 0f3D8B74DE;
	fma.rn.f32 	%f1749, %f1747, %f1734, %f1748;
	mov.f32 	%f1750, 0f3C7BF170;
	fma.rn.f32 	%f1751, %f1749, %f1734, %f1750;
	mov.f32 	%f1752, 0fBE0EF8D4;
	fma.rn.f32 	%f1753, %f1751, %f1734, %f1752;
	mov.f32 	%f1754, 0f3F9DD2C9;
	fma.rn.f32 	%f1755, %f1753, %f1734, %f1754;
	mov.f32 	%f1756, 0f40000000;
	fma.rn.f32 	%f1757, %f1756, %f1723, %f1730;
	rcp.approx.ftz.f32 	%f1758, %f1757;
	mul.rn.f32 	%f1759, %f1755, %f1758;
	mul.rn.f32 	%f1760, %f1759, 0fC0000000;
	fma.rn.f32 	%f1761, %f1723, %f1760, %f1755;
	sub.rn.f32 	%f1762, %f1761, %f1759;
	fma.rn.f32 	%f1763, %f1762, %f1758, %f1759;
	mul.rn.f32 	%f1764, %f1723, %f1723;
	neg.f32 	%f1765, %f1764;
	mov.f32 	%f1766, 0f3FB8AA3B;
	mul.rn.f32 	%f1767, %f1765, %f1766;
	cvt.rzi.f32.f32 	%f1768, %f1767;
	abs.f32 	%f1769, %f1768;
	setp.gt.f32 	%p283, %f1769, 0f42FC0000;
	mov.b32 	%r744, %f1768;
	and.b32  	%r745, %r744, -2147483648;
	or.b32  	%r746, %r745, 1123811328;
	mov.b32 	%f1770, %r746;
	selp.f32 	%f1771, %f1770, %f1768, %p283;
	mov.f32 	%f1772, 0fBF317218;
	fma.rn.f32 	%f1773, %f1771, %f1772, %f1765;
	mov.f32 	%f1774, 0f3102E308;
	fma.rn.f32 	%f1775, %f1771, %f1774, %f1773;
	mul.rn.f32 	%f1776, %f1775, 0f3FB8AA3B;
	add.rn.f32 	%f1777, %f1771, 0f4B40007F;
	mov.b32 	%r747, %f1777;
	shl.b32 	%r748, %r747, 23;
	mov.b32 	%f1778, %r748;
	ex2.approx.ftz.f32 	%f1779, %f1776;
	mul.rn.f32 	%f1780, %f1779, %f1778;
	neg.f32 	%f1781, %f1723;
	fma.rn.f32 	%f1782, %f1781, %f1723, %f1764;
	fma.rn.f32 	%f1783, %f1780, %f1782, %f1780;
	mul.rn.f32 	%f1784, %f1763, %f1783;
	setp.gt.f32 	%p284, %f1723, 0f4120E148;
	selp.f32 	%f1785, 0f00000000, %f1784, %p284;
	setp.lt.f32 	%p285, %f1722, 0f00000000;
	sub.rn.f32 	%f1786, %f1756, %f1785;
	selp.f32 	%f1787, %f1786, %f1785, %p285;
	mul.rn.f32 	%f1788, %f1787, 0f3F000000;
	mul.rn.f32 	%f153, %f153, %f1788;
	bra.uni 	$L__BB3_310;
$L__BB3_305:
	mul.rn.f32 	%f1699, %f153, 0f3D372713;
	mul.rn.f32 	%f1700, %f153, %f1699;
	mul.rn.f32 	%f1701, %f153, %f1700;
	add.rn.f32 	%f1702, %f153, %f1701;
	mul.rn.f32 	%f1703, %f1702, 0fBFCC422A;
	mov.f32 	%f1704, 0f3F000000;
	mov.f32 	%f1705, 0f3BBB989D;
	fma.rn.f32 	%f1706, %f1703, %f1705, %f1704;
	mov.f32 	%f1707, 0f3FB8AA3B;
	mov.f32 	%f1708, 0f437C0000;
	cvt.sat.f32.f32 	%f1709, %f1706;
	mov.f32 	%f1710, 0f4B400001;
	fma.rm.f32 	%f1711, %f1709, %f1708, %f1710;
	add.rn.f32 	%f1712, %f1711, 0fCB40007F;
	neg.f32 	%f1713, %f1712;
	fma.rn.f32 	%f1714, %f1703, %f1707, %f1713;
	mov.f32 	%f1715, 0f32A57060;
	fma.rn.f32 	%f1716, %f1703, %f1715, %f1714;
	mov.b32 	%r742, %f1711;
	shl.b32 	%r743, %r742, 23;
	mov.b32 	%f1717, %r743;
	ex2.approx.ftz.f32 	%f1718, %f1716;
	mul.rn.f32 	%f1719, %f1718, %f1717;
	add.rn.f32 	%f1720, %f1719, 0f3F800000;
	rcp.rn.f32 	%f1721, %f1720;
	mul.rn.f32 	%f153, %f153, %f1721;
	bra.uni 	$L__BB3_310;
$L__BB3_301:
	neg.f32 	%f1655, %f153;
	mov.f32 	%f1656, 0f3F000000;
	mov.f32 	%f1657, 0f3BBB989D;
	fma.rn.f32 	%f1658, %f1655, %f1657, %f1656;
	mov.f32 	%f1659, 0f3FB8AA3B;
	mov.f32 	%f1660, 0f437C0000;
	cvt.sat.f32.f32 	%f1661, %f1658;
	mov.f32 	%f1662, 0f4B400001;
	fma.rm.f32 	%f1663, %f1661, %f1660, %f1662;
	add.rn.f32 	%f1664, %f1663, 0fCB40007F;
	neg.f32 	%f1665, %f1664;
	fma.rn.f32 	%f1666, %f1655, %f1659, %f1665;
	mov.f32 	%f1667, 0f32A57060;
	fma.rn.f32 	%f1668, %f1655, %f1667, %f1666;
	mov.b32 	%r738, %f1663;
	shl.b32 	%r739, %r738, 23;
	mov.b32 	%f1669, %r739;
	ex2.approx.ftz.f32 	%f1670, %f1668;
	mul.rn.f32 	%f1671, %f1670, %f1669;
	add.rn.f32 	%f1672, %f1671, 0f3F800000;
	rcp.rn.f32 	%f153, %f1672;
	bra.uni 	$L__BB3_310;
$L__BB3_309:
	setp.gt.f32 	%p289, %f153, 0f00000000;
	mul.rn.f32 	%f1790, %f153, %f1;
	selp.f32 	%f153, %f153, %f1790, %p289;
	bra.uni 	$L__BB3_310;
$L__BB3_308:
	setp.lt.f32 	%p288, %f153, 0f00000000;
	selp.f32 	%f153, 0f00000000, %f153, %p288;
	bra.uni 	$L__BB3_310;
$L__BB3_303:
	add.rn.f32 	%f1676, %f153, 0f40400000;
	setp.lt.f32 	%p281, %f1676, 0f00000000;
	setp.gt.f32 	%p282, %f1676, 0f40C00000;
	selp.f32 	%f1677, 0f40C00000, %f1676, %p282;
	div.rn.f32 	%f1678, %f1677, 0f40C00000;
	selp.f32 	%f1679, 0f00000000, %f1678, %p281;
	mul.rn.f32 	%f153, %f153, %f1679;
	bra.uni 	$L__BB3_310;
$L__BB3_299:
	mul.rn.f32 	%f1637, %f154, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f1638, %f1637;
	add.rn.f32 	%f1639, %f1638, 0f3F800000;
	mov.f32 	%f1640, 0f3F800000;
	rcp.approx.ftz.f32 	%f1641, %f1639;
	mov.f32 	%f1642, 0fC0000000;
	fma.rn.f32 	%f1643, %f1641, %f1642, %f1640;
	setp.ge.f32 	%p278, %f154, 0f41102CB4;
	selp.f32 	%f1644, 0f3F800000, %f1643, %p278;
	mov.b32 	%r734, %f1644;
	mov.b32 	%r735, %f153;
	and.b32  	%r736, %r735, -2147483648;
	or.b32  	%r737, %r736, %r734;
	mov.b32 	%f153, %r737;
$L__BB3_310:
	mov.b32 	%r146, %f153;
	shr.u32 	%r749, %r146, 16;
	and.b32  	%r147, %r749, 32768;
	and.b32  	%r148, %r146, 2147483647;
	setp.gt.u32 	%p290, %r148, 2139095040;
	@%p290 bra 	$L__BB3_316;
	bra.uni 	$L__BB3_311;
$L__BB3_316:
	or.b32  	%r1261, %r147, 32256;
	bra.uni 	$L__BB3_317;
$L__BB3_311:
	setp.gt.u32 	%p291, %r148, 1199566847;
	@%p291 bra 	$L__BB3_315;
	bra.uni 	$L__BB3_312;
$L__BB3_315:
	or.b32  	%r1261, %r147, 31744;
	bra.uni 	$L__BB3_317;
$L__BB3_312:
	setp.lt.u32 	%p292, %r148, 947912704;
	@%p292 bra 	$L__BB3_314;
	bra.uni 	$L__BB3_313;
$L__BB3_314:
	mov.b32 	%f1791, %r148;
	add.rn.f32 	%f1792, %f1791, 0f3F000000;
	mov.b32 	%r755, %f1792;
	add.s32 	%r756, %r755, -1056964608;
	or.b32  	%r1261, %r756, %r147;
	bra.uni 	$L__BB3_317;
$L__BB3_313:
	shr.u32 	%r750, %r146, 13;
	and.b32  	%r751, %r750, 1;
	add.s32 	%r752, %r148, %r751;
	add.s32 	%r753, %r752, -939520001;
	shr.u32 	%r754, %r753, 13;
	or.b32  	%r1261, %r754, %r147;
$L__BB3_317:
	shl.b32 	%r757, %r1261, 16;
	or.b32  	%r758, %r1260, %r757;
	st.v4.u32 	[%rd171], {%r103, %r120, %r137, %r758};
	setp.ne.s32 	%p293, %r351, 2;
	@%p293 bra 	$L__BB3_683;
$L__BB3_318:
	setp.eq.s64 	%p294, %rd106, 0;
	ld.v4.u32 	{%r763, %r764, %r765, %r766}, [%rd172];
	mov.u32 	%r1262, 0;
	mov.u32 	%r1263, %r1262;
	mov.u32 	%r1264, %r1262;
	mov.u32 	%r1265, %r1262;
	@%p294 bra 	$L__BB3_320;
	ld.v4.u32 	{%r1262, %r1263, %r1264, %r1265}, [%rd170];
$L__BB3_320:
	setp.eq.s64 	%p295, %rd14, 0;
	mov.u64 	%rd177, 0;
	@%p295 bra 	$L__BB3_327;
	or.b64  	%rd128, %rd168, %rd110;
	and.b64  	%rd129, %rd128, -4294967296;
	setp.eq.s64 	%p296, %rd129, 0;
	@%p296 bra 	$L__BB3_323;
	div.s64 	%rd176, %rd168, %rd110;
	bra.uni 	$L__BB3_324;
$L__BB3_323:
	cvt.u32.u64 	%r771, %rd110;
	cvt.u32.u64 	%r772, %rd168;
	div.u32 	%r773, %r772, %r771;
	cvt.u64.u32 	%rd176, %r773;
$L__BB3_324:
	or.b64  	%rd130, %rd176, %rd109;
	and.b64  	%rd131, %rd130, -4294967296;
	setp.eq.s64 	%p297, %rd131, 0;
	@%p297 bra 	$L__BB3_326;
	rem.s64 	%rd177, %rd176, %rd109;
	bra.uni 	$L__BB3_327;
$L__BB3_326:
	cvt.u32.u64 	%r774, %rd109;
	cvt.u32.u64 	%r775, %rd176;
	rem.u32 	%r776, %r775, %r774;
	cvt.u64.u32 	%rd177, %r776;
$L__BB3_327:
	shl.b32 	%r166, %r763, 16;
	and.b32  	%r167, %r763, -65536;
	shl.b32 	%r168, %r764, 16;
	and.b32  	%r169, %r764, -65536;
	shl.b32 	%r170, %r765, 16;
	and.b32  	%r171, %r765, -65536;
	shl.b32 	%r172, %r766, 16;
	and.b32  	%r173, %r766, -65536;
	shl.b64 	%rd132, %rd177, 2;
	add.s64 	%rd43, %rd132, %rd104;
	add.s64 	%rd44, %rd132, %rd105;
	@%p1 bra 	$L__BB3_351;
	bra.uni 	$L__BB3_328;
$L__BB3_351:
	ld.v4.u32 	{%r797, %r798, %r799, %r800}, [%rd43];
	@%p2 bra 	$L__BB3_355;
	bra.uni 	$L__BB3_352;
$L__BB3_355:
	ld.v4.u32 	{%r1287, %r1288, %r1289, %r1290}, [%rd44];
	bra.uni 	$L__BB3_356;
$L__BB3_328:
	setp.eq.s64 	%p298, %rd104, 0;
	@%p298 bra 	$L__BB3_340;
	ld.f32 	%f167, [%rd43];
	@%p2 bra 	$L__BB3_333;
	bra.uni 	$L__BB3_330;
$L__BB3_333:
	ld.v4.u32 	{%r1267, %r1268, %r1269, %r1270}, [%rd44];
	bra.uni 	$L__BB3_334;
$L__BB3_352:
	setp.eq.s64 	%p303, %rd105, 0;
	mov.u32 	%r1287, -2147483648;
	@%p303 bra 	$L__BB3_354;
	ld.u32 	%r1287, [%rd44];
$L__BB3_354:
	mov.u32 	%r1288, %r1287;
	mov.u32 	%r1289, %r1287;
	mov.u32 	%r1290, %r1287;
$L__BB3_356:
	mov.b32 	%f1833, %r797;
	mov.b32 	%f1834, %r166;
	mul.rn.f32 	%f1835, %f1833, %f1834;
	mov.b32 	%f1836, %r1287;
	add.rn.f32 	%f3957, %f1835, %f1836;
	mov.b32 	%f1837, %r798;
	mov.b32 	%f1838, %r167;
	mul.rn.f32 	%f1839, %f1837, %f1838;
	mov.b32 	%f1840, %r1288;
	add.rn.f32 	%f3956, %f1839, %f1840;
	mov.b32 	%f1841, %r799;
	mov.b32 	%f1842, %r168;
	mul.rn.f32 	%f1843, %f1841, %f1842;
	mov.b32 	%f1844, %r1289;
	add.rn.f32 	%f3955, %f1843, %f1844;
	mov.b32 	%f1845, %r800;
	mov.b32 	%f1846, %r169;
	mul.rn.f32 	%f1847, %f1845, %f1846;
	mov.b32 	%f1848, %r1290;
	add.rn.f32 	%f3954, %f1847, %f1848;
	ld.v4.u32 	{%r806, %r807, %r808, %r809}, [%rd43+16];
	@%p2 bra 	$L__BB3_360;
	bra.uni 	$L__BB3_357;
$L__BB3_360:
	ld.v4.u32 	{%r1292, %r1293, %r1294, %r1295}, [%rd44+16];
	bra.uni 	$L__BB3_361;
$L__BB3_357:
	setp.eq.s64 	%p304, %rd105, 0;
	mov.u32 	%r1292, -2147483648;
	@%p304 bra 	$L__BB3_359;
	ld.u32 	%r1292, [%rd44];
$L__BB3_359:
	mov.u32 	%r1293, %r1292;
	mov.u32 	%r1294, %r1292;
	mov.u32 	%r1295, %r1292;
$L__BB3_361:
	mov.b32 	%f1849, %r806;
	mov.b32 	%f1850, %r170;
	mul.rn.f32 	%f1851, %f1849, %f1850;
	mov.b32 	%f1852, %r1292;
	add.rn.f32 	%f3953, %f1851, %f1852;
	mov.b32 	%f1853, %r807;
	mov.b32 	%f1854, %r171;
	mul.rn.f32 	%f1855, %f1853, %f1854;
	mov.b32 	%f1856, %r1293;
	add.rn.f32 	%f3952, %f1855, %f1856;
	mov.b32 	%f1857, %r808;
	mov.b32 	%f1858, %r172;
	mul.rn.f32 	%f1859, %f1857, %f1858;
	mov.b32 	%f1860, %r1294;
	add.rn.f32 	%f3951, %f1859, %f1860;
	mov.b32 	%f1861, %r809;
	mov.b32 	%f1862, %r173;
	mul.rn.f32 	%f1863, %f1861, %f1862;
	mov.b32 	%f1864, %r1295;
	add.rn.f32 	%f3950, %f1863, %f1864;
	bra.uni 	$L__BB3_362;
$L__BB3_340:
	@%p2 bra 	$L__BB3_344;
	bra.uni 	$L__BB3_341;
$L__BB3_344:
	ld.v4.u32 	{%r1277, %r1278, %r1279, %r1280}, [%rd44];
	bra.uni 	$L__BB3_345;
$L__BB3_330:
	setp.eq.s64 	%p299, %rd105, 0;
	mov.u32 	%r1267, -2147483648;
	@%p299 bra 	$L__BB3_332;
	ld.u32 	%r1267, [%rd44];
$L__BB3_332:
	mov.u32 	%r1268, %r1267;
	mov.u32 	%r1269, %r1267;
	mov.u32 	%r1270, %r1267;
$L__BB3_334:
	mov.b32 	%f1793, %r166;
	mul.rn.f32 	%f1794, %f167, %f1793;
	mov.b32 	%f1795, %r1267;
	add.rn.f32 	%f3957, %f1794, %f1795;
	mov.b32 	%f1796, %r167;
	mul.rn.f32 	%f1797, %f167, %f1796;
	mov.b32 	%f1798, %r1268;
	add.rn.f32 	%f3956, %f1797, %f1798;
	mov.b32 	%f1799, %r168;
	mul.rn.f32 	%f1800, %f167, %f1799;
	mov.b32 	%f1801, %r1269;
	add.rn.f32 	%f3955, %f1800, %f1801;
	mov.b32 	%f1802, %r169;
	mul.rn.f32 	%f1803, %f167, %f1802;
	mov.b32 	%f1804, %r1270;
	add.rn.f32 	%f3954, %f1803, %f1804;
	@%p2 bra 	$L__BB3_338;
	bra.uni 	$L__BB3_335;
$L__BB3_338:
	ld.v4.u32 	{%r1272, %r1273, %r1274, %r1275}, [%rd44+16];
	bra.uni 	$L__BB3_339;
$L__BB3_335:
	setp.eq.s64 	%p300, %rd105, 0;
	mov.u32 	%r1272, -2147483648;
	@%p300 bra 	$L__BB3_337;
	ld.u32 	%r1272, [%rd44];
$L__BB3_337:
	mov.u32 	%r1273, %r1272;
	mov.u32 	%r1274, %r1272;
	mov.u32 	%r1275, %r1272;
$L__BB3_339:
	mov.b32 	%f1805, %r170;
	mul.rn.f32 	%f1806, %f167, %f1805;
	mov.b32 	%f1807, %r1272;
	add.rn.f32 	%f3953, %f1806, %f1807;
	mov.b32 	%f1808, %r171;
	mul.rn.f32 	%f1809, %f167, %f1808;
	mov.b32 	%f1810, %r1273;
	add.rn.f32 	%f3952, %f1809, %f1810;
	mov.b32 	%f1811, %r172;
	mul.rn.f32 	%f1812, %f167, %f1811;
	mov.b32 	%f1813, %r1274;
	add.rn.f32 	%f3951, %f1812, %f1813;
	mov.b32 	%f1814, %r173;
	mul.rn.f32 	%f1815, %f167, %f1814;
	mov.b32 	%f1816, %r1275;
	add.rn.f32 	%f3950, %f1815, %f1816;
	bra.uni 	$L__BB3_362;
$L__BB3_341:
	setp.eq.s64 	%p301, %rd105, 0;
	mov.u32 	%r1277, -2147483648;
	@%p301 bra 	$L__BB3_343;
	ld.u32 	%r1277, [%rd44];
$L__BB3_343:
	mov.u32 	%r1278, %r1277;
	mov.u32 	%r1279, %r1277;
	mov.u32 	%r1280, %r1277;
$L__BB3_345:
	mov.b32 	%f1817, %r1277;
	mov.b32 	%f1818, %r166;
	add.rn.f32 	%f3957, %f1818, %f1817;
	mov.b32 	%f1819, %r1278;
	mov.b32 	%f1820, %r167;
	add.rn.f32 	%f3956, %f1820, %f1819;
	mov.b32 	%f1821, %r1279;
	mov.b32 	%f1822, %r168;
	add.rn.f32 	%f3955, %f1822, %f1821;
	mov.b32 	%f1823, %r1280;
	mov.b32 	%f1824, %r169;
	add.rn.f32 	%f3954, %f1824, %f1823;
	@%p2 bra 	$L__BB3_349;
	bra.uni 	$L__BB3_346;
$L__BB3_349:
	ld.v4.u32 	{%r1282, %r1283, %r1284, %r1285}, [%rd44+16];
	bra.uni 	$L__BB3_350;
$L__BB3_346:
	setp.eq.s64 	%p302, %rd105, 0;
	mov.u32 	%r1282, -2147483648;
	@%p302 bra 	$L__BB3_348;
	ld.u32 	%r1282, [%rd44];
$L__BB3_348:
	mov.u32 	%r1283, %r1282;
	mov.u32 	%r1284, %r1282;
	mov.u32 	%r1285, %r1282;
$L__BB3_350:
	mov.b32 	%f1825, %r1282;
	mov.b32 	%f1826, %r170;
	add.rn.f32 	%f3953, %f1826, %f1825;
	mov.b32 	%f1827, %r1283;
	mov.b32 	%f1828, %r171;
	add.rn.f32 	%f3952, %f1828, %f1827;
	mov.b32 	%f1829, %r1284;
	mov.b32 	%f1830, %r172;
	add.rn.f32 	%f3951, %f1830, %f1829;
	mov.b32 	%f1831, %r1285;
	mov.b32 	%f1832, %r173;
	add.rn.f32 	%f3950, %f1832, %f1831;
$L__BB3_362:
	shl.b32 	%r815, %r1262, 16;
	mov.b32 	%f1865, %r815;
	add.rn.f32 	%f1866, %f3957, %f1865;
	selp.f32 	%f3958, %f3957, %f1866, %p294;
	setp.gt.s32 	%p306, %r350, 5;
	@%p306 bra 	$L__BB3_369;
	setp.gt.s32 	%p313, %r350, 2;
	@%p313 bra 	$L__BB3_366;
	bra.uni 	$L__BB3_364;
$L__BB3_366:
	setp.eq.s32 	%p314, %r350, 3;
	@%p314 bra 	$L__BB3_383;
	setp.eq.s32 	%p315, %r350, 4;
	@%p315 bra 	$L__BB3_382;
	setp.eq.s32 	%p316, %r350, 5;
	@%p316 bra 	$L__BB3_381;
	bra.uni 	$L__BB3_387;
$L__BB3_381:
	neg.f32 	%f1910, %f3958;
	mov.f32 	%f1911, 0f3F000000;
	mov.f32 	%f1912, 0f3BBB989D;
	fma.rn.f32 	%f1913, %f1910, %f1912, %f1911;
	mov.f32 	%f1914, 0f3FB8AA3B;
	mov.f32 	%f1915, 0f437C0000;
	cvt.sat.f32.f32 	%f1916, %f1913;
	mov.f32 	%f1917, 0f4B400001;
	fma.rm.f32 	%f1918, %f1916, %f1915, %f1917;
	add.rn.f32 	%f1919, %f1918, 0fCB40007F;
	neg.f32 	%f1920, %f1919;
	fma.rn.f32 	%f1921, %f1910, %f1914, %f1920;
	mov.f32 	%f1922, 0f32A57060;
	fma.rn.f32 	%f1923, %f1910, %f1922, %f1921;
	mov.b32 	%r822, %f1918;
	shl.b32 	%r823, %r822, 23;
	mov.b32 	%f1924, %r823;
	ex2.approx.ftz.f32 	%f1925, %f1923;
	mul.rn.f32 	%f1926, %f1925, %f1924;
	add.rn.f32 	%f1927, %f1926, 0f3F800000;
	rcp.rn.f32 	%f1928, %f1927;
	mul.rn.f32 	%f3958, %f3958, %f1928;
	bra.uni 	$L__BB3_387;
$L__BB3_369:
	setp.gt.s32 	%p307, %r350, 7;
	@%p307 bra 	$L__BB3_372;
	bra.uni 	$L__BB3_370;
$L__BB3_372:
	setp.eq.s32 	%p308, %r350, 8;
	@%p308 bra 	$L__BB3_378;
	setp.eq.s32 	%p309, %r350, 10;
	@%p309 bra 	$L__BB3_386;
	setp.ne.s32 	%p310, %r350, 9;
	@%p310 bra 	$L__BB3_387;
	abs.f32 	%f201, %f3958;
	setp.ltu.f32 	%p319, %f201, 0f3F19999A;
	@%p319 bra 	$L__BB3_377;
	bra.uni 	$L__BB3_376;
$L__BB3_377:
	mul.rn.f32 	%f1875, %f3958, %f3958;
	mov.f32 	%f1876, 0fBD563CAE;
	mov.f32 	%f1877, 0f3C80F082;
	fma.rn.f32 	%f1878, %f1877, %f1875, %f1876;
	mov.f32 	%f1879, 0f3E085941;
	fma.rn.f32 	%f1880, %f1878, %f1875, %f1879;
	mov.f32 	%f1881, 0fBEAAA9ED;
	fma.rn.f32 	%f1882, %f1880, %f1875, %f1881;
	mov.f32 	%f1883, 0f00000000;
	fma.rn.f32 	%f1884, %f1882, %f1875, %f1883;
	fma.rn.f32 	%f3958, %f1884, %f3958, %f3958;
	bra.uni 	$L__BB3_387;
$L__BB3_364:
	setp.eq.s32 	%p317, %r350, 1;
	@%p317 bra 	$L__BB3_385;
	setp.eq.s32 	%p318, %r350, 2;
	@%p318 bra 	$L__BB3_384;
	bra.uni 	$L__BB3_387;
$L__BB3_384:
	setp.lt.f32 	%p328, %f3958, 0f00000000;
	setp.gt.f32 	%p329, %f3958, 0f40C00000;
	selp.f32 	%f2019, 0f40C00000, %f3958, %p329;
	selp.f32 	%f3958, 0f00000000, %f2019, %p328;
	bra.uni 	$L__BB3_387;
$L__BB3_370:
	setp.eq.s32 	%p311, %r350, 6;
	@%p311 bra 	$L__BB3_380;
	setp.eq.s32 	%p312, %r350, 7;
	@%p312 bra 	$L__BB3_379;
	bra.uni 	$L__BB3_387;
$L__BB3_379:
	add.rn.f32 	%f1903, %f3958, 0f40400000;
	setp.lt.f32 	%p321, %f1903, 0f00000000;
	setp.gt.f32 	%p322, %f1903, 0f40C00000;
	selp.f32 	%f1904, 0f40C00000, %f1903, %p322;
	div.rn.f32 	%f1905, %f1904, 0f40C00000;
	selp.f32 	%f3958, 0f00000000, %f1905, %p321;
	bra.uni 	$L__BB3_387;
$L__BB3_383:
	mul.rn.f32 	%f1952, %f3958, 0fBF3504F3;
	abs.f32 	%f1953, %f1952;
	add.rn.f32 	%f1954, %f1953, 0fC0800000;
	mov.f32 	%f1955, 0fC0800000;
	add.rn.f32 	%f1956, %f1953, 0f40800000;
	rcp.approx.ftz.f32 	%f1957, %f1956;
	mul.rn.f32 	%f1958, %f1954, %f1957;
	add.rn.f32 	%f1959, %f1958, 0f3F800000;
	mov.f32 	%f1960, 0f3F800000;
	fma.rn.f32 	%f1961, %f1955, %f1959, %f1953;
	neg.f32 	%f1962, %f1958;
	fma.rn.f32 	%f1963, %f1962, %f1953, %f1961;
	fma.rn.f32 	%f1964, %f1957, %f1963, %f1958;
	mov.f32 	%f1965, 0f3BE6E05B;
	mov.f32 	%f1966, 0f3A69A091;
	fma.rn.f32 	%f1967, %f1966, %f1964, %f1965;
	mov.f32 	%f1968, 0fBC81FB4B;
	fma.rn.f32 	%f1969, %f1967, %f1964, %f1968;
	mov.f32 	%f1970, 0f3D15373B;
	fma.rn.f32 	%f1971, %f1969, %f1964, %f1970;
	mov.f32 	%f1972, 0fBD887C5A;
	fma.rn.f32 	%f1973, %f1971, %f1964, %f1972;
	mov.f32 	%f1974, 0f3DC021D5;
	fma.rn.f32 	%f1975, %f1973, %f1964, %f1974;
	mov.f32 	%f1976, 0fBDCED424;
	fma.rn.f32 	%f1977, %f1975, %f1964, %f1976;
	mov.f32 	%f1978, 0f3D8B74DE;
	fma.rn.f32 	%f1979, %f1977, %f1964, %f1978;
	mov.f32 	%f1980, 0f3C7BF170;
	fma.rn.f32 	%f1981, %f1979, %f1964, %f1980;
	mov.f32 	%f1982, 0fBE0EF8D4;
	fma.rn.f32 	%f1983, %f1981, %f1964, %f1982;
	mov.f32 	%f1984, 0f3F9DD2C9;
	fma.rn.f32 	%f1985, %f1983, %f1964, %f1984;
	mov.f32 	%f1986, 0f40000000;
	fma.rn.f32 	%f1987, %f1986, %f1953, %f1960;
	rcp.approx.ftz.f32 	%f1988, %f1987;
	mul.rn.f32 	%f1989, %f1985, %f1988;
	mul.rn.f32 	%f1990, %f1989, 0fC0000000;
	fma.rn.f32 	%f1991, %f1953, %f1990, %f1985;
	sub.rn.f32 	%f1992, %f1991, %f1989;
	fma.rn.f32 	%f1993, %f1992, %f1988, %f1989;
	mul.rn.f32 	%f1994, %f1953, %f1953;
	neg.f32 	%f1995, %f1994;
	mov.f32 	%f1996, 0f3FB8AA3B;
	mul.rn.f32 	%f1997, %f1995, %f1996;
	cvt.rzi.f32.f32 	%f1998, %f1997;
	abs.f32 	%f1999, %f1998;
	setp.gt.f32 	%p325, %f1999, 0f42FC0000;
	mov.b32 	%r826, %f1998;
	and.b32  	%r827, %r826, -2147483648;
	or.b32  	%r828, %r827, 1123811328;
	mov.b32 	%f2000, %r828;
	selp.f32 	%f2001, %f2000, %f1998, %p325;
	mov.f32 	%f2002, 0fBF317218;
	fma.rn.f32 	%f2003, %f2001, %f2002, %f1995;
	mov.f32 	%f2004, 0f3102E308;
	fma.rn.f32 	%f2005, %f2001, %f2004, %f2003;
	mul.rn.f32 	%f2006, %f2005, 0f3FB8AA3B;
	add.rn.f32 	%f2007, %f2001, 0f4B40007F;
	mov.b32 	%r829, %f2007;
	shl.b32 	%r830, %r829, 23;
	mov.b32 	%f2008, %r830;
	ex2.approx.ftz.f32 	%f2009, %f2006;
	mul.rn.f32 	%f2010, %f2009, %f2008;
	neg.f32 	%f2011, %f1953;
	fma.rn.f32 	%f2012, %f2011, %f1953, %f1994;
	fma.rn.f32 	%f2013, %f2010, %f2012, %f2010;
	mul.rn.f32 	%f2014, %f1993, %f2013;
	setp.gt.f32 	%p326, %f1953, 0f4120E148;
	selp.f32 	%f2015, 0f00000000, %f2014, %p326;
	setp.lt.f32 	%p327, %f1952, 0f00000000;
	sub.rn.f32 	%f2016, %f1986, %f2015;
	selp.f32 	%f2017, %f2016, %f2015, %p327;
	mul.rn.f32 	%f2018, %f2017, 0f3F000000;
	mul.rn.f32 	%f3958, %f3958, %f2018;
	bra.uni 	$L__BB3_387;
$L__BB3_382:
	mul.rn.f32 	%f1929, %f3958, 0f3D372713;
	mul.rn.f32 	%f1930, %f3958, %f1929;
	mul.rn.f32 	%f1931, %f3958, %f1930;
	add.rn.f32 	%f1932, %f3958, %f1931;
	mul.rn.f32 	%f1933, %f1932, 0fBFCC422A;
	mov.f32 	%f1934, 0f3F000000;
	mov.f32 	%f1935, 0f3BBB989D;
	fma.rn.f32 	%f1936, %f1933, %f1935, %f1934;
	mov.f32 	%f1937, 0f3FB8AA3B;
	mov.f32 	%f1938, 0f437C0000;
	cvt.sat.f32.f32 	%f1939, %f1936;
	mov.f32 	%f1940, 0f4B400001;
	fma.rm.f32 	%f1941, %f1939, %f1938, %f1940;
	add.rn.f32 	%f1942, %f1941, 0fCB40007F;
	neg.f32 	%f1943, %f1942;
	fma.rn.f32 	%f1944, %f1933, %f1937, %f1943;
	mov.f32 	%f1945, 0f32A57060;
	fma.rn.f32 	%f1946, %f1933, %f1945, %f1944;
	mov.b32 	%r824, %f1941;
	shl.b32 	%r825, %r824, 23;
	mov.b32 	%f1947, %r825;
	ex2.approx.ftz.f32 	%f1948, %f1946;
	mul.rn.f32 	%f1949, %f1948, %f1947;
	add.rn.f32 	%f1950, %f1949, 0f3F800000;
	rcp.rn.f32 	%f1951, %f1950;
	mul.rn.f32 	%f3958, %f3958, %f1951;
	bra.uni 	$L__BB3_387;
$L__BB3_378:
	neg.f32 	%f1885, %f3958;
	mov.f32 	%f1886, 0f3F000000;
	mov.f32 	%f1887, 0f3BBB989D;
	fma.rn.f32 	%f1888, %f1885, %f1887, %f1886;
	mov.f32 	%f1889, 0f3FB8AA3B;
	mov.f32 	%f1890, 0f437C0000;
	cvt.sat.f32.f32 	%f1891, %f1888;
	mov.f32 	%f1892, 0f4B400001;
	fma.rm.f32 	%f1893, %f1891, %f1890, %f1892;
	add.rn.f32 	%f1894, %f1893, 0fCB40007F;
	neg.f32 	%f1895, %f1894;
	fma.rn.f32 	%f1896, %f1885, %f1889, %f1895;
	mov.f32 	%f1897, 0f32A57060;
	fma.rn.f32 	%f1898, %f1885, %f1897, %f1896;
	mov.b32 	%r820, %f1893;
	shl.b32 	%r821, %r820, 23;
	mov.b32 	%f1899, %r821;
	ex2.approx.ftz.f32 	%f1900, %f1898;
	mul.rn.f32 	%f1901, %f1900, %f1899;
	add.rn.f32 	%f1902, %f1901, 0f3F800000;
	rcp.rn.f32 	%f3958, %f1902;
	bra.uni 	$L__BB3_387;
$L__BB3_386:
	setp.gt.f32 	%p331, %f3958, 0f00000000;
	mul.rn.f32 	%f2020, %f3958, %f1;
	selp.f32 	%f3958, %f3958, %f2020, %p331;
	bra.uni 	$L__BB3_387;
$L__BB3_385:
	setp.lt.f32 	%p330, %f3958, 0f00000000;
	selp.f32 	%f3958, 0f00000000, %f3958, %p330;
	bra.uni 	$L__BB3_387;
$L__BB3_380:
	add.rn.f32 	%f1906, %f3958, 0f40400000;
	setp.lt.f32 	%p323, %f1906, 0f00000000;
	setp.gt.f32 	%p324, %f1906, 0f40C00000;
	selp.f32 	%f1907, 0f40C00000, %f1906, %p324;
	div.rn.f32 	%f1908, %f1907, 0f40C00000;
	selp.f32 	%f1909, 0f00000000, %f1908, %p323;
	mul.rn.f32 	%f3958, %f3958, %f1909;
	bra.uni 	$L__BB3_387;
$L__BB3_376:
	mul.rn.f32 	%f1867, %f201, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f1868, %f1867;
	add.rn.f32 	%f1869, %f1868, 0f3F800000;
	mov.f32 	%f1870, 0f3F800000;
	rcp.approx.ftz.f32 	%f1871, %f1869;
	mov.f32 	%f1872, 0fC0000000;
	fma.rn.f32 	%f1873, %f1871, %f1872, %f1870;
	setp.ge.f32 	%p320, %f201, 0f41102CB4;
	selp.f32 	%f1874, 0f3F800000, %f1873, %p320;
	mov.b32 	%r816, %f1874;
	mov.b32 	%r817, %f3958;
	and.b32  	%r818, %r817, -2147483648;
	or.b32  	%r819, %r818, %r816;
	mov.b32 	%f3958, %r819;
$L__BB3_387:
	and.b32  	%r831, %r1262, -65536;
	mov.b32 	%f2021, %r831;
	add.rn.f32 	%f2022, %f3956, %f2021;
	selp.f32 	%f3959, %f3956, %f2022, %p294;
	@%p306 bra 	$L__BB3_394;
	setp.gt.s32 	%p340, %r350, 2;
	@%p340 bra 	$L__BB3_391;
	bra.uni 	$L__BB3_389;
$L__BB3_391:
	setp.eq.s32 	%p341, %r350, 3;
	@%p341 bra 	$L__BB3_408;
	setp.eq.s32 	%p342, %r350, 4;
	@%p342 bra 	$L__BB3_407;
	setp.eq.s32 	%p343, %r350, 5;
	@%p343 bra 	$L__BB3_406;
	bra.uni 	$L__BB3_412;
$L__BB3_406:
	neg.f32 	%f2066, %f3959;
	mov.f32 	%f2067, 0f3F000000;
	mov.f32 	%f2068, 0f3BBB989D;
	fma.rn.f32 	%f2069, %f2066, %f2068, %f2067;
	mov.f32 	%f2070, 0f3FB8AA3B;
	mov.f32 	%f2071, 0f437C0000;
	cvt.sat.f32.f32 	%f2072, %f2069;
	mov.f32 	%f2073, 0f4B400001;
	fma.rm.f32 	%f2074, %f2072, %f2071, %f2073;
	add.rn.f32 	%f2075, %f2074, 0fCB40007F;
	neg.f32 	%f2076, %f2075;
	fma.rn.f32 	%f2077, %f2066, %f2070, %f2076;
	mov.f32 	%f2078, 0f32A57060;
	fma.rn.f32 	%f2079, %f2066, %f2078, %f2077;
	mov.b32 	%r838, %f2074;
	shl.b32 	%r839, %r838, 23;
	mov.b32 	%f2080, %r839;
	ex2.approx.ftz.f32 	%f2081, %f2079;
	mul.rn.f32 	%f2082, %f2081, %f2080;
	add.rn.f32 	%f2083, %f2082, 0f3F800000;
	rcp.rn.f32 	%f2084, %f2083;
	mul.rn.f32 	%f3959, %f3959, %f2084;
	bra.uni 	$L__BB3_412;
$L__BB3_394:
	setp.gt.s32 	%p334, %r350, 7;
	@%p334 bra 	$L__BB3_397;
	bra.uni 	$L__BB3_395;
$L__BB3_397:
	setp.eq.s32 	%p335, %r350, 8;
	@%p335 bra 	$L__BB3_403;
	setp.eq.s32 	%p336, %r350, 10;
	@%p336 bra 	$L__BB3_411;
	setp.ne.s32 	%p337, %r350, 9;
	@%p337 bra 	$L__BB3_412;
	abs.f32 	%f215, %f3959;
	setp.ltu.f32 	%p346, %f215, 0f3F19999A;
	@%p346 bra 	$L__BB3_402;
	bra.uni 	$L__BB3_401;
$L__BB3_402:
	mul.rn.f32 	%f2031, %f3959, %f3959;
	mov.f32 	%f2032, 0fBD563CAE;
	mov.f32 	%f2033, 0f3C80F082;
	fma.rn.f32 	%f2034, %f2033, %f2031, %f2032;
	mov.f32 	%f2035, 0f3E085941;
	fma.rn.f32 	%f2036, %f2034, %f2031, %f2035;
	mov.f32 	%f2037, 0fBEAAA9ED;
	fma.rn.f32 	%f2038, %f2036, %f2031, %f2037;
	mov.f32 	%f2039, 0f00000000;
	fma.rn.f32 	%f2040, %f2038, %f2031, %f2039;
	fma.rn.f32 	%f3959, %f2040, %f3959, %f3959;
	bra.uni 	$L__BB3_412;
$L__BB3_389:
	setp.eq.s32 	%p344, %r350, 1;
	@%p344 bra 	$L__BB3_410;
	setp.eq.s32 	%p345, %r350, 2;
	@%p345 bra 	$L__BB3_409;
	bra.uni 	$L__BB3_412;
$L__BB3_409:
	setp.lt.f32 	%p355, %f3959, 0f00000000;
	setp.gt.f32 	%p356, %f3959, 0f40C00000;
	selp.f32 	%f2175, 0f40C00000, %f3959, %p356;
	selp.f32 	%f3959, 0f00000000, %f2175, %p355;
	bra.uni 	$L__BB3_412;
$L__BB3_395:
	setp.eq.s32 	%p338, %r350, 6;
	@%p338 bra 	$L__BB3_405;
	setp.eq.s32 	%p339, %r350, 7;
	@%p339 bra 	$L__BB3_404;
	bra.uni 	$L__BB3_412;
$L__BB3_404:
	add.rn.f32 	%f2059, %f3959, 0f40400000;
	setp.lt.f32 	%p348, %f2059, 0f00000000;
	setp.gt.f32 	%p349, %f2059, 0f40C00000;
	selp.f32 	%f2060, 0f40C00000, %f2059, %p349;
	div.rn.f32 	%f2061, %f2060, 0f40C00000;
	selp.f32 	%f3959, 0f00000000, %f2061, %p348;
	bra.uni 	$L__BB3_412;
$L__BB3_408:
	mul.rn.f32 	%f2108, %f3959, 0fBF3504F3;
	abs.f32 	%f2109, %f2108;
	add.rn.f32 	%f2110, %f2109, 0fC0800000;
	mov.f32 	%f2111, 0fC0800000;
	add.rn.f32 	%f2112, %f2109, 0f40800000;
	rcp.approx.ftz.f32 	%f2113, %f2112;
	mul.rn.f32 	%f2114, %f2110, %f2113;
	add.rn.f32 	%f2115, %f2114, 0f3F800000;
	mov.f32 	%f2116, 0f3F800000;
	fma.rn.f32 	%f2117, %f2111, %f2115, %f2109;
	neg.f32 	%f2118, %f2114;
	fma.rn.f32 	%f2119, %f2118, %f2109, %f2117;
	fma.rn.f32 	%f2120, %f2113, %f2119, %f2114;
	mov.f32 	%f2121, 0f3BE6E05B;
	mov.f32 	%f2122, 0f3A69A091;
	fma.rn.f32 	%f2123, %f2122, %f2120, %f2121;
	mov.f32 	%f2124, 0fBC81FB4B;
	fma.rn.f32 	%f2125, %f2123, %f2120, %f2124;
	mov.f32 	%f2126, 0f3D15373B;
	fma.rn.f32 	%f2127, %f2125, %f2120, %f2126;
	mov.f32 	%f2128, 0fBD887C5A;
	fma.rn.f32 	%f2129, %f2127, %f2120, %f2128;
	mov.f32 	%f2130, 0f3DC021D5;
	fma.rn.f32 	%f2131, %f2129, %f2120, %f2130;
	mov.f32 	%f2132, 0fBDCED424;
	fma.rn.f32 	%f2133, %f2131, %f2120, %f2132;
	mov.f32 	%f2134, 0f3D8B74DE;
	fma.rn.f32 	%f2135, %f2133, %f2120, %f2134;
	mov.f32 	%f2136, 0f3C7BF170;
	fma.rn.f32 	%f2137, %f2135, %f2120, %f2136;
	mov.f32 	%f2138, 0fBE0EF8D4;
	fma.rn.f32 	%f2139, %f2137, %f2120, %f2138;
	mov.f32 	%f2140, 0f3F9DD2C9;
	fma.rn.f32 	%f2141, %f2139, %f2120, %f2140;
	mov.f32 	%f2142, 0f40000000;
	fma.rn.f32 	%f2143, %f2142, %f2109, %f2116;
	rcp.approx.ftz.f32 	%f2144, %f2143;
	mul.rn.f32 	%f2145, %f2141, %f2144;
	mul.rn.f32 	%f2146, %f2145, 0fC0000000;
	fma.rn.f32 	%f2147, %f2109, %f2146, %f2141;
	sub.rn.f32 	%f2148, %f2147, %f2145;
	fma.rn.f32 	%f2149, %f2148, %f2144, %f2145;
	mul.rn.f32 	%f2150, %f2109, %f2109;
	neg.f32 	%f2151, %f2150;
	mov.f32 	%f2152, 0f3FB8AA3B;
	mul.rn.f32 	%f2153, %f2151, %f2152;
	cvt.rzi.f32.f32 	%f2154, %f2153;
	abs.f32 	%f2155, %f2154;
	setp.gt.f32 	%p352, %f2155, 0f42FC0000;
	mov.b32 	%r842, %f2154;
	and.b32  	%r843, %r842, -2147483648;
	or.b32  	%r844, %r843, 1123811328;
	mov.b32 	%f2156, %r844;
	selp.f32 	%f2157, %f2156, %f2154, %p352;
	mov.f32 	%f2158, 0fBF317218;
	fma.rn.f32 	%f2159, %f2157, %f2158, %f2151;
	mov.f32 	%f2160, 0f3102E308;
	fma.rn.f32 	%f2161, %f2157, %f2160, %f2159;
	mul.rn.f32 	%f2162, %f2161, 0f3FB8AA3B;
	add.rn.f32 	%f2163, %f2157, 0f4B40007F;
	mov.b32 	%r845, %f2163;
	shl.b32 	%r846, %r845, 23;
	mov.b32 	%f2164, %r846;
	ex2.approx.ftz.f32 	%f2165, %f2162;
	mul.rn.f32 	%f2166, %f2165, %f2164;
	neg.f32 	%f2167, %f2109;
	fma.rn.f32 	%f2168, %f2167, %f2109, %f2150;
	fma.rn.f32 	%f2169, %f2166, %f2168, %f2166;
	mul.rn.f32 	%f2170, %f2149, %f2169;
	setp.gt.f32 	%p353, %f2109, 0f4120E148;
	selp.f32 	%f2171, 0f00000000, %f2170, %p353;
	setp.lt.f32 	%p354, %f2108, 0f00000000;
	sub.rn.f32 	%f2172, %f2142, %f2171;
	selp.f32 	%f2173, %f2172, %f2171, %p354;
	mul.rn.f32 	%f2174, %f2173, 0f3F000000;
	mul.rn.f32 	%f3959, %f3959, %f2174;
	bra.uni 	$L__BB3_412;
$L__BB3_407:
	mul.rn.f32 	%f2085, %f3959, 0f3D372713;
	mul.rn.f32 	%f2086, %f3959, %f2085;
	mul.rn.f32 	%f2087, %f3959, %f2086;
	add.rn.f32 	%f2088, %f3959, %f2087;
	mul.rn.f32 	%f2089, %f2088, 0fBFCC422A;
	mov.f32 	%f2090, 0f3F000000;
	mov.f32 	%f2091, 0f3BBB989D;
	fma.rn.f32 	%f2092, %f2089, %f2091, %f2090;
	mov.f32 	%f2093, 0f3FB8AA3B;
	mov.f32 	%f2094, 0f437C0000;
	cvt.sat.f32.f32 	%f2095, %f2092;
	mov.f32 	%f2096, 0f4B400001;
	fma.rm.f32 	%f2097, %f2095, %f2094, %f2096;
	add.rn.f32 	%f2098, %f2097, 0fCB40007F;
	neg.f32 	%f2099, %f2098;
	fma.rn.f32 	%f2100, %f2089, %f2093, %f2099;
	mov.f32 	%f2101, 0f32A57060;
	fma.rn.f32 	%f2102, %f2089, %f2101, %f2100;
	mov.b32 	%r840, %f2097;
	shl.b32 	%r841, %r840, 23;
	mov.b32 	%f2103, %r841;
	ex2.approx.ftz.f32 	%f2104, %f2102;
	mul.rn.f32 	%f2105, %f2104, %f2103;
	add.rn.f32 	%f2106, %f2105, 0f3F800000;
	rcp.rn.f32 	%f2107, %f2106;
	mul.rn.f32 	%f3959, %f3959, %f2107;
	bra.uni 	$L__BB3_412;
$L__BB3_403:
	neg.f32 	%f2041, %f3959;
	mov.f32 	%f2042, 0f3F000000;
	mov.f32 	%f2043, 0f3BBB989D;
	fma.rn.f32 	%f2044, %f2041, %f2043, %f2042;
	mov.f32 	%f2045, 0f3FB8AA3B;
	mov.f32 	%f2046, 0f437C0000;
	cvt.sat.f32.f32 	%f2047, %f2044;
	mov.f32 	%f2048, 0f4B400001;
	fma.rm.f32 	%f2049, %f2047, %f2046, %f2048;
	add.rn.f32 	%f2050, %f2049, 0fCB40007F;
	neg.f32 	%f2051, %f2050;
	fma.rn.f32 	%f2052, %f2041, %f2045, %f2051;
	mov.f32 	%f2053, 0f32A57060;
	fma.rn.f32 	%f2054, %f2041, %f2053, %f2052;
	mov.b32 	%r836, %f2049;
	shl.b32 	%r837, %r836, 23;
	mov.b32 	%f2055, %r837;
	ex2.approx.ftz.f32 	%f2056, %f2054;
	mul.rn.f32 	%f2057, %f2056, %f2055;
	add.rn.f32 	%f2058, %f2057, 0f3F800000;
	rcp.rn.f32 	%f3959, %f2058;
	bra.uni 	$L__BB3_412;
$L__BB3_411:
	setp.gt.f32 	%p358, %f3959, 0f00000000;
	mul.rn.f32 	%f2176, %f3959, %f1;
	selp.f32 	%f3959, %f3959, %f2176, %p358;
	bra.uni 	$L__BB3_412;
$L__BB3_410:
	setp.lt.f32 	%p357, %f3959, 0f00000000;
	selp.f32 	%f3959, 0f00000000, %f3959, %p357;
	bra.uni 	$L__BB3_412;
$L__BB3_405:
	add.rn.f32 	%f2062, %f3959, 0f40400000;
	setp.lt.f32 	%p350, %f2062, 0f00000000;
	setp.gt.f32 	%p351, %f2062, 0f40C00000;
	selp.f32 	%f2063, 0f40C00000, %f2062, %p351;
	div.rn.f32 	%f2064, %f2063, 0f40C00000;
	selp.f32 	%f2065, 0f00000000, %f2064, %p350;
	mul.rn.f32 	%f3959, %f3959, %f2065;
	bra.uni 	$L__BB3_412;
$L__BB3_401:
	mul.rn.f32 	%f2023, %f215, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f2024, %f2023;
	add.rn.f32 	%f2025, %f2024, 0f3F800000;
	mov.f32 	%f2026, 0f3F800000;
	rcp.approx.ftz.f32 	%f2027, %f2025;
	mov.f32 	%f2028, 0fC0000000;
	fma.rn.f32 	%f2029, %f2027, %f2028, %f2026;
	setp.ge.f32 	%p347, %f215, 0f41102CB4;
	selp.f32 	%f2030, 0f3F800000, %f2029, %p347;
	mov.b32 	%r832, %f2030;
	mov.b32 	%r833, %f3959;
	and.b32  	%r834, %r833, -2147483648;
	or.b32  	%r835, %r834, %r832;
	mov.b32 	%f3959, %r835;
$L__BB3_412:
	mov.b32 	%r847, %f3958;
	shr.u32 	%r848, %r847, 16;
	and.b32  	%r849, %r847, 2147483647;
	mov.b32 	%r850, %f3959;
	shr.u32 	%r851, %r850, 16;
	and.b32  	%r852, %r851, 32768;
	and.b32  	%r853, %r850, 2147483647;
	setp.gt.u32 	%p359, %r853, 2139095040;
	and.b32  	%r854, %r851, 1;
	add.s32 	%r855, %r853, %r854;
	add.s32 	%r856, %r855, 32767;
	shr.u32 	%r857, %r856, 16;
	selp.b32 	%r858, 32704, %r857, %p359;
	or.b32  	%r859, %r858, %r852;
	shl.b32 	%r860, %r859, 16;
	and.b32  	%r861, %r848, 1;
	add.s32 	%r862, %r849, %r861;
	add.s32 	%r863, %r862, 32767;
	shr.u32 	%r864, %r863, 16;
	setp.gt.u32 	%p360, %r849, 2139095040;
	selp.b32 	%r865, 32704, %r864, %p360;
	and.b32  	%r866, %r848, 32768;
	or.b32  	%r867, %r865, %r866;
	or.b32  	%r266, %r867, %r860;
	shl.b32 	%r868, %r1263, 16;
	mov.b32 	%f2177, %r868;
	add.rn.f32 	%f2178, %f3955, %f2177;
	selp.f32 	%f3960, %f3955, %f2178, %p294;
	@%p306 bra 	$L__BB3_419;
	setp.gt.s32 	%p369, %r350, 2;
	@%p369 bra 	$L__BB3_416;
	bra.uni 	$L__BB3_414;
$L__BB3_416:
	setp.eq.s32 	%p370, %r350, 3;
	@%p370 bra 	$L__BB3_433;
	setp.eq.s32 	%p371, %r350, 4;
	@%p371 bra 	$L__BB3_432;
	setp.eq.s32 	%p372, %r350, 5;
	@%p372 bra 	$L__BB3_431;
	bra.uni 	$L__BB3_437;
$L__BB3_431:
	neg.f32 	%f2222, %f3960;
	mov.f32 	%f2223, 0f3F000000;
	mov.f32 	%f2224, 0f3BBB989D;
	fma.rn.f32 	%f2225, %f2222, %f2224, %f2223;
	mov.f32 	%f2226, 0f3FB8AA3B;
	mov.f32 	%f2227, 0f437C0000;
	cvt.sat.f32.f32 	%f2228, %f2225;
	mov.f32 	%f2229, 0f4B400001;
	fma.rm.f32 	%f2230, %f2228, %f2227, %f2229;
	add.rn.f32 	%f2231, %f2230, 0fCB40007F;
	neg.f32 	%f2232, %f2231;
	fma.rn.f32 	%f2233, %f2222, %f2226, %f2232;
	mov.f32 	%f2234, 0f32A57060;
	fma.rn.f32 	%f2235, %f2222, %f2234, %f2233;
	mov.b32 	%r875, %f2230;
	shl.b32 	%r876, %r875, 23;
	mov.b32 	%f2236, %r876;
	ex2.approx.ftz.f32 	%f2237, %f2235;
	mul.rn.f32 	%f2238, %f2237, %f2236;
	add.rn.f32 	%f2239, %f2238, 0f3F800000;
	rcp.rn.f32 	%f2240, %f2239;
	mul.rn.f32 	%f3960, %f3960, %f2240;
	bra.uni 	$L__BB3_437;
$L__BB3_419:
	setp.gt.s32 	%p363, %r350, 7;
	@%p363 bra 	$L__BB3_422;
	bra.uni 	$L__BB3_420;
$L__BB3_422:
	setp.eq.s32 	%p364, %r350, 8;
	@%p364 bra 	$L__BB3_428;
	setp.eq.s32 	%p365, %r350, 10;
	@%p365 bra 	$L__BB3_436;
	setp.ne.s32 	%p366, %r350, 9;
	@%p366 bra 	$L__BB3_437;
	abs.f32 	%f229, %f3960;
	setp.ltu.f32 	%p375, %f229, 0f3F19999A;
	@%p375 bra 	$L__BB3_427;
	bra.uni 	$L__BB3_426;
$L__BB3_427:
	mul.rn.f32 	%f2187, %f3960, %f3960;
	mov.f32 	%f2188, 0fBD563CAE;
	mov.f32 	%f2189, 0f3C80F082;
	fma.rn.f32 	%f2190, %f2189, %f2187, %f2188;
	mov.f32 	%f2191, 0f3E085941;
	fma.rn.f32 	%f2192, %f2190, %f2187, %f2191;
	mov.f32 	%f2193, 0fBEAAA9ED;
	fma.rn.f32 	%f2194, %f2192, %f2187, %f2193;
	mov.f32 	%f2195, 0f00000000;
	fma.rn.f32 	%f2196, %f2194, %f2187, %f2195;
	fma.rn.f32 	%f3960, %f2196, %f3960, %f3960;
	bra.uni 	$L__BB3_437;
$L__BB3_414:
	setp.eq.s32 	%p373, %r350, 1;
	@%p373 bra 	$L__BB3_435;
	setp.eq.s32 	%p374, %r350, 2;
	@%p374 bra 	$L__BB3_434;
	bra.uni 	$L__BB3_437;
$L__BB3_434:
	setp.lt.f32 	%p384, %f3960, 0f00000000;
	setp.gt.f32 	%p385, %f3960, 0f40C00000;
	selp.f32 	%f2331, 0f40C00000, %f3960, %p385;
	selp.f32 	%f3960, 0f00000000, %f2331, %p384;
	bra.uni 	$L__BB3_437;
$L__BB3_420:
	setp.eq.s32 	%p367, %r350, 6;
	@%p367 bra 	$L__BB3_430;
	setp.eq.s32 	%p368, %r350, 7;
	@%p368 bra 	$L__BB3_429;
	bra.uni 	$L__BB3_437;
$L__BB3_429:
	add.rn.f32 	%f2215, %f3960, 0f40400000;
	setp.lt.f32 	%p377, %f2215, 0f00000000;
	setp.gt.f32 	%p378, %f2215, 0f40C00000;
	selp.f32 	%f2216, 0f40C00000, %f2215, %p378;
	div.rn.f32 	%f2217, %f2216, 0f40C00000;
	selp.f32 	%f3960, 0f00000000, %f2217, %p377;
	bra.uni 	$L__BB3_437;
$L__BB3_433:
	mul.rn.f32 	%f2264, %f3960, 0fBF3504F3;
	abs.f32 	%f2265, %f2264;
	add.rn.f32 	%f2266, %f2265, 0fC0800000;
	mov.f32 	%f2267, 0fC0800000;
	add.rn.f32 	%f2268, %f2265, 0f40800000;
	rcp.approx.ftz.f32 	%f2269, %f2268;
	mul.rn.f32 	%f2270, %f2266, %f2269;
	add.rn.f32 	%f2271, %f2270, 0f3F800000;
	mov.f32 	%f2272, 0f3F800000;
	fma.rn.f32 	%f2273, %f2267, %f2271, %f2265;
	neg.f32 	%f2274, %f2270;
	fma.rn.f32 	%f2275, %f2274, %f2265, %f2273;
	fma.rn.f32 	%f2276, %f2269, %f2275, %f2270;
	mov.f32 	%f2277, 0f3BE6E05B;
	mov.f32 	%f2278, 0f3A69A091;
	fma.rn.f32 	%f2279, %f2278, %f2276, %f2277;
	mov.f32 	%f2280, 0fBC81FB4B;
	fma.rn.f32 	%f2281, %f2279, %f2276, %f2280;
	mov.f32 	%f2282, 0f3D15373B;
	fma.rn.f32 	%f2283, %f2281, %f2276, %f2282;
	mov.f32 	%f2284, 0fBD887C5A;
	fma.rn.f32 	%f2285, %f2283, %f2276, %f2284;
	mov.f32 	%f2286, 0f3DC021D5;
	fma.rn.f32 	%f2287, %f2285, %f2276, %f2286;
	mov.f32 	%f2288, 0fBDCED424;
	fma.rn.f32 	%f2289, %f2287, %f2276, %f2288;
	mov.f32 	%f2290, 0f3D8B74DE;
	fma.rn.f32 	%f2291, %f2289, %f2276, %f2290;
	mov.f32 	%f2292, 0f3C7BF170;
	fma.rn.f32 	%f2293, %f2291, %f2276, %f2292;
	mov.f32 	%f2294, 0fBE0EF8D4;
	fma.rn.f32 	%f2295, %f2293, %f2276, %f2294;
	mov.f32 	%f2296, 0f3F9DD2C9;
	fma.rn.f32 	%f2297, %f2295, %f2276, %f2296;
	mov.f32 	%f2298, 0f40000000;
	fma.rn.f32 	%f2299, %f2298, %f2265, %f2272;
	rcp.approx.ftz.f32 	%f2300, %f2299;
	mul.rn.f32 	%f2301, %f2297, %f2300;
	mul.rn.f32 	%f2302, %f2301, 0fC0000000;
	fma.rn.f32 	%f2303, %f2265, %f2302, %f2297;
	sub.rn.f32 	%f2304, %f2303, %f2301;
	fma.rn.f32 	%f2305, %f2304, %f2300, %f2301;
	mul.rn.f32 	%f2306, %f2265, %f2265;
	neg.f32 	%f2307, %f2306;
	mov.f32 	%f2308, 0f3FB8AA3B;
	mul.rn.f32 	%f2309, %f2307, %f2308;
	cvt.rzi.f32.f32 	%f2310, %f2309;
	abs.f32 	%f2311, %f2310;
	setp.gt.f32 	%p381, %f2311, 0f42FC0000;
	mov.b32 	%r879, %f2310;
	and.b32  	%r880, %r879, -2147483648;
	or.b32  	%r881, %r880, 1123811328;
	mov.b32 	%f2312, %r881;
	selp.f32 	%f2313, %f2312, %f2310, %p381;
	mov.f32 	%f2314, 0fBF317218;
	fma.rn.f32 	%f2315, %f2313, %f2314, %f2307;
	mov.f32 	%f2316, 0f3102E308;
	fma.rn.f32 	%f2317, %f2313, %f2316, %f2315;
	mul.rn.f32 	%f2318, %f2317, 0f3FB8AA3B;
	add.rn.f32 	%f2319, %f2313, 0f4B40007F;
	mov.b32 	%r882, %f2319;
	shl.b32 	%r883, %r882, 23;
	mov.b32 	%f2320, %r883;
	ex2.approx.ftz.f32 	%f2321, %f2318;
	mul.rn.f32 	%f2322, %f2321, %f2320;
	neg.f32 	%f2323, %f2265;
	fma.rn.f32 	%f2324, %f2323, %f2265, %f2306;
	fma.rn.f32 	%f2325, %f2322, %f2324, %f2322;
	mul.rn.f32 	%f2326, %f2305, %f2325;
	setp.gt.f32 	%p382, %f2265, 0f4120E148;
	selp.f32 	%f2327, 0f00000000, %f2326, %p382;
	setp.lt.f32 	%p383, %f2264, 0f00000000;
	sub.rn.f32 	%f2328, %f2298, %f2327;
	selp.f32 	%f2329, %f2328, %f2327, %p383;
	mul.rn.f32 	%f2330, %f2329, 0f3F000000;
	mul.rn.f32 	%f3960, %f3960, %f2330;
	bra.uni 	$L__BB3_437;
$L__BB3_432:
	mul.rn.f32 	%f2241, %f3960, 0f3D372713;
	mul.rn.f32 	%f2242, %f3960, %f2241;
	mul.rn.f32 	%f2243, %f3960, %f2242;
	add.rn.f32 	%f2244, %f3960, %f2243;
	mul.rn.f32 	%f2245, %f2244, 0fBFCC422A;
	mov.f32 	%f2246, 0f3F000000;
	mov.f32 	%f2247, 0f3BBB989D;
	fma.rn.f32 	%f2248, %f2245, %f2247, %f2246;
	mov.f32 	%f2249, 0f3FB8AA3B;
	mov.f32 	%f2250, 0f437C0000;
	cvt.sat.f32.f32 	%f2251, %f2248;
	mov.f32 	%f2252, 0f4B400001;
	fma.rm.f32 	%f2253, %f2251, %f2250, %f2252;
	add.rn.f32 	%f2254, %f2253, 0fCB40007F;
	neg.f32 	%f2255, %f2254;
	fma.rn.f32 	%f2256, %f2245, %f2249, %f2255;
	mov.f32 	%f2257, 0f32A57060;
	fma.rn.f32 	%f2258, %f2245, %f2257, %f2256;
	mov.b32 	%r877, %f2253;
	shl.b32 	%r878, %r877, 23;
	mov.b32 	%f2259, %r878;
	ex2.approx.ftz.f32 	%f2260, %f2258;
	mul.rn.f32 	%f2261, %f2260, %f2259;
	add.rn.f32 	%f2262, %f2261, 0f3F800000;
	rcp.rn.f32 	%f2263, %f2262;
	mul.rn.f32 	%f3960, %f3960, %f2263;
	bra.uni 	$L__BB3_437;
$L__BB3_428:
	neg.f32 	%f2197, %f3960;
	mov.f32 	%f2198, 0f3F000000;
	mov.f32 	%f2199, 0f3BBB989D;
	fma.rn.f32 	%f2200, %f2197, %f2199, %f2198;
	mov.f32 	%f2201, 0f3FB8AA3B;
	mov.f32 	%f2202, 0f437C0000;
	cvt.sat.f32.f32 	%f2203, %f2200;
	mov.f32 	%f2204, 0f4B400001;
	fma.rm.f32 	%f2205, %f2203, %f2202, %f2204;
	add.rn.f32 	%f2206, %f2205, 0fCB40007F;
	neg.f32 	%f2207, %f2206;
	fma.rn.f32 	%f2208, %f2197, %f2201, %f2207;
	mov.f32 	%f2209, 0f32A57060;
	fma.rn.f32 	%f2210, %f2197, %f2209, %f2208;
	mov.b32 	%r873, %f2205;
	shl.b32 	%r874, %r873, 23;
	mov.b32 	%f2211, %r874;
	ex2.approx.ftz.f32 	%f2212, %f2210;
	mul.rn.f32 	%f2213, %f2212, %f2211;
	add.rn.f32 	%f2214, %f2213, 0f3F800000;
	rcp.rn.f32 	%f3960, %f2214;
	bra.uni 	$L__BB3_437;
$L__BB3_436:
	setp.gt.f32 	%p387, %f3960, 0f00000000;
	mul.rn.f32 	%f2332, %f3960, %f1;
	selp.f32 	%f3960, %f3960, %f2332, %p387;
	bra.uni 	$L__BB3_437;
$L__BB3_435:
	setp.lt.f32 	%p386, %f3960, 0f00000000;
	selp.f32 	%f3960, 0f00000000, %f3960, %p386;
	bra.uni 	$L__BB3_437;
$L__BB3_430:
	add.rn.f32 	%f2218, %f3960, 0f40400000;
	setp.lt.f32 	%p379, %f2218, 0f00000000;
	setp.gt.f32 	%p380, %f2218, 0f40C00000;
	selp.f32 	%f2219, 0f40C00000, %f2218, %p380;
	div.rn.f32 	%f2220, %f2219, 0f40C00000;
	selp.f32 	%f2221, 0f00000000, %f2220, %p379;
	mul.rn.f32 	%f3960, %f3960, %f2221;
	bra.uni 	$L__BB3_437;
$L__BB3_426:
	mul.rn.f32 	%f2179, %f229, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f2180, %f2179;
	add.rn.f32 	%f2181, %f2180, 0f3F800000;
	mov.f32 	%f2182, 0f3F800000;
	rcp.approx.ftz.f32 	%f2183, %f2181;
	mov.f32 	%f2184, 0fC0000000;
	fma.rn.f32 	%f2185, %f2183, %f2184, %f2182;
	setp.ge.f32 	%p376, %f229, 0f41102CB4;
	selp.f32 	%f2186, 0f3F800000, %f2185, %p376;
	mov.b32 	%r869, %f2186;
	mov.b32 	%r870, %f3960;
	and.b32  	%r871, %r870, -2147483648;
	or.b32  	%r872, %r871, %r869;
	mov.b32 	%f3960, %r872;
$L__BB3_437:
	and.b32  	%r884, %r1263, -65536;
	mov.b32 	%f2333, %r884;
	add.rn.f32 	%f2334, %f3954, %f2333;
	selp.f32 	%f3961, %f3954, %f2334, %p294;
	@%p306 bra 	$L__BB3_444;
	setp.gt.s32 	%p396, %r350, 2;
	@%p396 bra 	$L__BB3_441;
	bra.uni 	$L__BB3_439;
$L__BB3_441:
	setp.eq.s32 	%p397, %r350, 3;
	@%p397 bra 	$L__BB3_458;
	setp.eq.s32 	%p398, %r350, 4;
	@%p398 bra 	$L__BB3_457;
	setp.eq.s32 	%p399, %r350, 5;
	@%p399 bra 	$L__BB3_456;
	bra.uni 	$L__BB3_462;
$L__BB3_456:
	neg.f32 	%f2378, %f3961;
	mov.f32 	%f2379, 0f3F000000;
	mov.f32 	%f2380, 0f3BBB989D;
	fma.rn.f32 	%f2381, %f2378, %f2380, %f2379;
	mov.f32 	%f2382, 0f3FB8AA3B;
	mov.f32 	%f2383, 0f437C0000;
	cvt.sat.f32.f32 	%f2384, %f2381;
	mov.f32 	%f2385, 0f4B400001;
	fma.rm.f32 	%f2386, %f2384, %f2383, %f2385;
	add.rn.f32 	%f2387, %f2386, 0fCB40007F;
	neg.f32 	%f2388, %f2387;
	fma.rn.f32 	%f2389, %f2378, %f2382, %f2388;
	mov.f32 	%f2390, 0f32A57060;
	fma.rn.f32 	%f2391, %f2378, %f2390, %f2389;
	mov.b32 	%r891, %f2386;
	shl.b32 	%r892, %r891, 23;
	mov.b32 	%f2392, %r892;
	ex2.approx.ftz.f32 	%f2393, %f2391;
	mul.rn.f32 	%f2394, %f2393, %f2392;
	add.rn.f32 	%f2395, %f2394, 0f3F800000;
	rcp.rn.f32 	%f2396, %f2395;
	mul.rn.f32 	%f3961, %f3961, %f2396;
	bra.uni 	$L__BB3_462;
$L__BB3_444:
	setp.gt.s32 	%p390, %r350, 7;
	@%p390 bra 	$L__BB3_447;
	bra.uni 	$L__BB3_445;
$L__BB3_447:
	setp.eq.s32 	%p391, %r350, 8;
	@%p391 bra 	$L__BB3_453;
	setp.eq.s32 	%p392, %r350, 10;
	@%p392 bra 	$L__BB3_461;
	setp.ne.s32 	%p393, %r350, 9;
	@%p393 bra 	$L__BB3_462;
	abs.f32 	%f243, %f3961;
	setp.ltu.f32 	%p402, %f243, 0f3F19999A;
	@%p402 bra 	$L__BB3_452;
	bra.uni 	$L__BB3_451;
$L__BB3_452:
	mul.rn.f32 	%f2343, %f3961, %f3961;
	mov.f32 	%f2344, 0fBD563CAE;
	mov.f32 	%f2345, 0f3C80F082;
	fma.rn.f32 	%f2346, %f2345, %f2343, %f2344;
	mov.f32 	%f2347, 0f3E085941;
	fma.rn.f32 	%f2348, %f2346, %f2343, %f2347;
	mov.f32 	%f2349, 0fBEAAA9ED;
	fma.rn.f32 	%f2350, %f2348, %f2343, %f2349;
	mov.f32 	%f2351, 0f00000000;
	fma.rn.f32 	%f2352, %f2350, %f2343, %f2351;
	fma.rn.f32 	%f3961, %f2352, %f3961, %f3961;
	bra.uni 	$L__BB3_462;
$L__BB3_439:
	setp.eq.s32 	%p400, %r350, 1;
	@%p400 bra 	$L__BB3_460;
	setp.eq.s32 	%p401, %r350, 2;
	@%p401 bra 	$L__BB3_459;
	bra.uni 	$L__BB3_462;
$L__BB3_459:
	setp.lt.f32 	%p411, %f3961, 0f00000000;
	setp.gt.f32 	%p412, %f3961, 0f40C00000;
	selp.f32 	%f2487, 0f40C00000, %f3961, %p412;
	selp.f32 	%f3961, 0f00000000, %f2487, %p411;
	bra.uni 	$L__BB3_462;
$L__BB3_445:
	setp.eq.s32 	%p394, %r350, 6;
	@%p394 bra 	$L__BB3_455;
	setp.eq.s32 	%p395, %r350, 7;
	@%p395 bra 	$L__BB3_454;
	bra.uni 	$L__BB3_462;
$L__BB3_454:
	add.rn.f32 	%f2371, %f3961, 0f40400000;
	setp.lt.f32 	%p404, %f2371, 0f00000000;
	setp.gt.f32 	%p405, %f2371, 0f40C00000;
	selp.f32 	%f2372, 0f40C00000, %f2371, %p405;
	div.rn.f32 	%f2373, %f2372, 0f40C00000;
	selp.f32 	%f3961, 0f00000000, %f2373, %p404;
	bra.uni 	$L__BB3_462;
$L__BB3_458:
	mul.rn.f32 	%f2420, %f3961, 0fBF3504F3;
	abs.f32 	%f2421, %f2420;
	add.rn.f32 	%f2422, %f2421, 0fC0800000;
	mov.f32 	%f2423, 0fC0800000;
	add.rn.f32 	%f2424, %f2421, 0f40800000;
	rcp.approx.ftz.f32 	%f2425, %f2424;
	mul.rn.f32 	%f2426, %f2422, %f2425;
	add.rn.f32 	%f2427, %f2426, 0f3F800000;
	mov.f32 	%f2428, 0f3F800000;
	fma.rn.f32 	%f2429, %f2423, %f2427, %f2421;
	neg.f32 	%f2430, %f2426;
	fma.rn.f32 	%f2431, %f2430, %f2421, %f2429;
	fma.rn.f32 	%f2432, %f2425, %f2431, %f2426;
	mov.f32 	%f2433, 0f3BE6E05B;
	mov.f32 	%f2434, 0f3A69A091;
	fma.rn.f32 	%f2435, %f2434, %f2432, %f2433;
	mov.f32 	%f2436, 0fBC81FB4B;
	fma.rn.f32 	%f2437, %f2435, %f2432, %f2436;
	mov.f32 	%f2438, 0f3D15373B;
	fma.rn.f32 	%f2439, %f2437, %f2432, %f2438;
	mov.f32 	%f2440, 0fBD887C5A;
	fma.rn.f32 	%f2441, %f2439, %f2432, %f2440;
	mov.f32 	%f2442, 0f3DC021D5;
	fma.rn.f32 	%f2443, %f2441, %f2432, %f2442;
	mov.f32 	%f2444, 0fBDCED424;
	fma.rn.f32 	%f2445, %f2443, %f2432, %f2444;
	mov.f32 	%f2446, 0f3D8B74DE;
	fma.rn.f32 	%f2447, %f2445, %f2432, %f2446;
	mov.f32 	%f2448, 0f3C7BF170;
	fma.rn.f32 	%f2449, %f2447, %f2432, %f2448;
	mov.f32 	%f2450, 0fBE0EF8D4;
	fma.rn.f32 	%f2451, %f2449, %f2432, %f2450;
	mov.f32 	%f2452, 0f3F9DD2C9;
	fma.rn.f32 	%f2453, %f2451, %f2432, %f2452;
	mov.f32 	%f2454, 0f40000000;
	fma.rn.f32 	%f2455, %f2454, %f2421, %f2428;
	rcp.approx.ftz.f32 	%f2456, %f2455;
	mul.rn.f32 	%f2457, %f2453, %f2456;
	mul.rn.f32 	%f2458, %f2457, 0fC0000000;
	fma.rn.f32 	%f2459, %f2421, %f2458, %f2453;
	sub.rn.f32 	%f2460, %f2459, %f2457;
	fma.rn.f32 	%f2461, %f2460, %f2456, %f2457;
	mul.rn.f32 	%f2462, %f2421, %f2421;
	neg.f32 	%f2463, %f2462;
	mov.f32 	%f2464, 0f3FB8AA3B;
	mul.rn.f32 	%f2465, %f2463, %f2464;
	cvt.rzi.f32.f32 	%f2466, %f2465;
	abs.f32 	%f2467, %f2466;
	setp.gt.f32 	%p408, %f2467, 0f42FC0000;
	mov.b32 	%r895, %f2466;
	and.b32  	%r896, %r895, -2147483648;
	or.b32  	%r897, %r896, 1123811328;
	mov.b32 	%f2468, %r897;
	selp.f32 	%f2469, %f2468, %f2466, %p408;
	mov.f32 	%f2470, 0fBF317218;
	fma.rn.f32 	%f2471, %f2469, %f2470, %f2463;
	mov.f32 	%f2472, 0f3102E308;
	fma.rn.f32 	%f2473, %f2469, %f2472, %f2471;
	mul.rn.f32 	%f2474, %f2473, 0f3FB8AA3B;
	add.rn.f32 	%f2475, %f2469, 0f4B40007F;
	mov.b32 	%r898, %f2475;
	shl.b32 	%r899, %r898, 23;
	mov.b32 	%f2476, %r899;
	ex2.approx.ftz.f32 	%f2477, %f2474;
	mul.rn.f32 	%f2478, %f2477, %f2476;
	neg.f32 	%f2479, %f2421;
	fma.rn.f32 	%f2480, %f2479, %f2421, %f2462;
	fma.rn.f32 	%f2481, %f2478, %f2480, %f2478;
	mul.rn.f32 	%f2482, %f2461, %f2481;
	setp.gt.f32 	%p409, %f2421, 0f4120E148;
	selp.f32 	%f2483, 0f00000000, %f2482, %p409;
	setp.lt.f32 	%p410, %f2420, 0f00000000;
	sub.rn.f32 	%f2484, %f2454, %f2483;
	selp.f32 	%f2485, %f2484, %f2483, %p410;
	mul.rn.f32 	%f2486, %f2485, 0f3F000000;
	mul.rn.f32 	%f3961, %f3961, %f2486;
	bra.uni 	$L__BB3_462;
$L__BB3_457:
	mul.rn.f32 	%f2397, %f3961, 0f3D372713;
	mul.rn.f32 	%f2398, %f3961, %f2397;
	mul.rn.f32 	%f2399, %f3961, %f2398;
	add.rn.f32 	%f2400, %f3961, %f2399;
	mul.rn.f32 	%f2401, %f2400, 0fBFCC422A;
	mov.f32 	%f2402, 0f3F000000;
	mov.f32 	%f2403, 0f3BBB989D;
	fma.rn.f32 	%f2404, %f2401, %f2403, %f2402;
	mov.f32 	%f2405, 0f3FB8AA3B;
	mov.f32 	%f2406, 0f437C0000;
	cvt.sat.f32.f32 	%f2407, %f2404;
	mov.f32 	%f2408, 0f4B400001;
	fma.rm.f32 	%f2409, %f2407, %f2406, %f2408;
	add.rn.f32 	%f2410, %f2409, 0fCB40007F;
	neg.f32 	%f2411, %f2410;
	fma.rn.f32 	%f2412, %f2401, %f2405, %f2411;
	mov.f32 	%f2413, 0f32A57060;
	fma.rn.f32 	%f2414, %f2401, %f2413, %f2412;
	mov.b32 	%r893, %f2409;
	shl.b32 	%r894, %r893, 23;
	mov.b32 	%f2415, %r894;
	ex2.approx.ftz.f32 	%f2416, %f2414;
	mul.rn.f32 	%f2417, %f2416, %f2415;
	add.rn.f32 	%f2418, %f2417, 0f3F800000;
	rcp.rn.f32 	%f2419, %f2418;
	mul.rn.f32 	%f3961, %f3961, %f2419;
	bra.uni 	$L__BB3_462;
$L__BB3_453:
	neg.f32 	%f2353, %f3961;
	mov.f32 	%f2354, 0f3F000000;
	mov.f32 	%f2355, 0f3BBB989D;
	fma.rn.f32 	%f2356, %f2353, %f2355, %f2354;
	mov.f32 	%f2357, 0f3FB8AA3B;
	mov.f32 	%f2358, 0f437C0000;
	cvt.sat.f32.f32 	%f2359, %f2356;
	mov.f32 	%f2360, 0f4B400001;
	fma.rm.f32 	%f2361, %f2359, %f2358, %f2360;
	add.rn.f32 	%f2362, %f2361, 0fCB40007F;
	neg.f32 	%f2363, %f2362;
	fma.rn.f32 	%f2364, %f2353, %f2357, %f2363;
	mov.f32 	%f2365, 0f32A57060;
	fma.rn.f32 	%f2366, %f2353, %f2365, %f2364;
	mov.b32 	%r889, %f2361;
	shl.b32 	%r890, %r889, 23;
	mov.b32 	%f2367, %r890;
	ex2.approx.ftz.f32 	%f2368, %f2366;
	mul.rn.f32 	%f2369, %f2368, %f2367;
	add.rn.f32 	%f2370, %f2369, 0f3F800000;
	rcp.rn.f32 	%f3961, %f2370;
	bra.uni 	$L__BB3_462;
$L__BB3_461:
	setp.gt.f32 	%p414, %f3961, 0f00000000;
	mul.rn.f32 	%f2488, %f3961, %f1;
	selp.f32 	%f3961, %f3961, %f2488, %p414;
	bra.uni 	$L__BB3_462;
$L__BB3_460:
	setp.lt.f32 	%p413, %f3961, 0f00000000;
	selp.f32 	%f3961, 0f00000000, %f3961, %p413;
	bra.uni 	$L__BB3_462;
$L__BB3_455:
	add.rn.f32 	%f2374, %f3961, 0f40400000;
	setp.lt.f32 	%p406, %f2374, 0f00000000;
	setp.gt.f32 	%p407, %f2374, 0f40C00000;
	selp.f32 	%f2375, 0f40C00000, %f2374, %p407;
	div.rn.f32 	%f2376, %f2375, 0f40C00000;
	selp.f32 	%f2377, 0f00000000, %f2376, %p406;
	mul.rn.f32 	%f3961, %f3961, %f2377;
	bra.uni 	$L__BB3_462;
$L__BB3_451:
	mul.rn.f32 	%f2335, %f243, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f2336, %f2335;
	add.rn.f32 	%f2337, %f2336, 0f3F800000;
	mov.f32 	%f2338, 0f3F800000;
	rcp.approx.ftz.f32 	%f2339, %f2337;
	mov.f32 	%f2340, 0fC0000000;
	fma.rn.f32 	%f2341, %f2339, %f2340, %f2338;
	setp.ge.f32 	%p403, %f243, 0f41102CB4;
	selp.f32 	%f2342, 0f3F800000, %f2341, %p403;
	mov.b32 	%r885, %f2342;
	mov.b32 	%r886, %f3961;
	and.b32  	%r887, %r886, -2147483648;
	or.b32  	%r888, %r887, %r885;
	mov.b32 	%f3961, %r888;
$L__BB3_462:
	mov.b32 	%r900, %f3960;
	shr.u32 	%r901, %r900, 16;
	and.b32  	%r902, %r900, 2147483647;
	mov.b32 	%r903, %f3961;
	shr.u32 	%r904, %r903, 16;
	and.b32  	%r905, %r904, 32768;
	and.b32  	%r906, %r903, 2147483647;
	setp.gt.u32 	%p415, %r906, 2139095040;
	and.b32  	%r907, %r904, 1;
	add.s32 	%r908, %r906, %r907;
	add.s32 	%r909, %r908, 32767;
	shr.u32 	%r910, %r909, 16;
	selp.b32 	%r911, 32704, %r910, %p415;
	or.b32  	%r912, %r911, %r905;
	shl.b32 	%r913, %r912, 16;
	and.b32  	%r914, %r901, 1;
	add.s32 	%r915, %r902, %r914;
	add.s32 	%r916, %r915, 32767;
	shr.u32 	%r917, %r916, 16;
	setp.gt.u32 	%p416, %r902, 2139095040;
	selp.b32 	%r918, 32704, %r917, %p416;
	and.b32  	%r919, %r901, 32768;
	or.b32  	%r920, %r918, %r919;
	or.b32  	%r267, %r920, %r913;
	shl.b32 	%r921, %r1264, 16;
	mov.b32 	%f2489, %r921;
	add.rn.f32 	%f2490, %f3953, %f2489;
	selp.f32 	%f3962, %f3953, %f2490, %p294;
	@%p306 bra 	$L__BB3_469;
	setp.gt.s32 	%p425, %r350, 2;
	@%p425 bra 	$L__BB3_466;
	bra.uni 	$L__BB3_464;
$L__BB3_466:
	setp.eq.s32 	%p426, %r350, 3;
	@%p426 bra 	$L__BB3_483;
	setp.eq.s32 	%p427, %r350, 4;
	@%p427 bra 	$L__BB3_482;
	setp.eq.s32 	%p428, %r350, 5;
	@%p428 bra 	$L__BB3_481;
	bra.uni 	$L__BB3_487;
$L__BB3_481:
	neg.f32 	%f2534, %f3962;
	mov.f32 	%f2535, 0f3F000000;
	mov.f32 	%f2536, 0f3BBB989D;
	fma.rn.f32 	%f2537, %f2534, %f2536, %f2535;
	mov.f32 	%f2538, 0f3FB8AA3B;
	mov.f32 	%f2539, 0f437C0000;
	cvt.sat.f32.f32 	%f2540, %f2537;
	mov.f32 	%f2541, 0f4B400001;
	fma.rm.f32 	%f2542, %f2540, %f2539, %f2541;
	add.rn.f32 	%f2543, %f2542, 0fCB40007F;
	neg.f32 	%f2544, %f2543;
	fma.rn.f32 	%f2545, %f2534, %f2538, %f2544;
	mov.f32 	%f2546, 0f32A57060;
	fma.rn.f32 	%f2547, %f2534, %f2546, %f2545;
	mov.b32 	%r928, %f2542;
	shl.b32 	%r929, %r928, 23;
	mov.b32 	%f2548, %r929;
	ex2.approx.ftz.f32 	%f2549, %f2547;
	mul.rn.f32 	%f2550, %f2549, %f2548;
	add.rn.f32 	%f2551, %f2550, 0f3F800000;
	rcp.rn.f32 	%f2552, %f2551;
	mul.rn.f32 	%f3962, %f3962, %f2552;
	bra.uni 	$L__BB3_487;
$L__BB3_469:
	setp.gt.s32 	%p419, %r350, 7;
	@%p419 bra 	$L__BB3_472;
	bra.uni 	$L__BB3_470;
$L__BB3_472:
	setp.eq.s32 	%p420, %r350, 8;
	@%p420 bra 	$L__BB3_478;
	setp.eq.s32 	%p421, %r350, 10;
	@%p421 bra 	$L__BB3_486;
	setp.ne.s32 	%p422, %r350, 9;
	@%p422 bra 	$L__BB3_487;
	abs.f32 	%f257, %f3962;
	setp.ltu.f32 	%p431, %f257, 0f3F19999A;
	@%p431 bra 	$L__BB3_477;
	bra.uni 	$L__BB3_476;
$L__BB3_477:
	mul.rn.f32 	%f2499, %f3962, %f3962;
	mov.f32 	%f2500, 0fBD563CAE;
	mov.f32 	%f2501, 0f3C80F082;
	fma.rn.f32 	%f2502, %f2501, %f2499, %f2500;
	mov.f32 	%f2503, 0f3E085941;
	fma.rn.f32 	%f2504, %f2502, %f2499, %f2503;
	mov.f32 	%f2505, 0fBEAAA9ED;
	fma.rn.f32 	%f2506, %f2504, %f2499, %f2505;
	mov.f32 	%f2507, 0f00000000;
	fma.rn.f32 	%f2508, %f2506, %f2499, %f2507;
	fma.rn.f32 	%f3962, %f2508, %f3962, %f3962;
	bra.uni 	$L__BB3_487;
$L__BB3_464:
	setp.eq.s32 	%p429, %r350, 1;
	@%p429 bra 	$L__BB3_485;
	setp.eq.s32 	%p430, %r350, 2;
	@%p430 bra 	$L__BB3_484;
	bra.uni 	$L__BB3_487;
$L__BB3_484:
	setp.lt.f32 	%p440, %f3962, 0f00000000;
	setp.gt.f32 	%p441, %f3962, 0f40C00000;
	selp.f32 	%f2643, 0f40C00000, %f3962, %p441;
	selp.f32 	%f3962, 0f00000000, %f2643, %p440;
	bra.uni 	$L__BB3_487;
$L__BB3_470:
	setp.eq.s32 	%p423, %r350, 6;
	@%p423 bra 	$L__BB3_480;
	setp.eq.s32 	%p424, %r350, 7;
	@%p424 bra 	$L__BB3_479;
	bra.uni 	$L__BB3_487;
$L__BB3_479:
	add.rn.f32 	%f2527, %f3962, 0f40400000;
	setp.lt.f32 	%p433, %f2527, 0f00000000;
	setp.gt.f32 	%p434, %f2527, 0f40C00000;
	selp.f32 	%f2528, 0f40C00000, %f2527, %p434;
	div.rn.f32 	%f2529, %f2528, 0f40C00000;
	selp.f32 	%f3962, 0f00000000, %f2529, %p433;
	bra.uni 	$L__BB3_487;
$L__BB3_483:
	mul.rn.f32 	%f2576, %f3962, 0fBF3504F3;
	abs.f32 	%f2577, %f2576;
	add.rn.f32 	%f2578, %f2577, 0fC0800000;
	mov.f32 	%f2579, 0fC0800000;
	add.rn.f32 	%f2580, %f2577, 0f40800000;
	rcp.approx.ftz.f32 	%f2581, %f2580;
	mul.rn.f32 	%f2582, %f2578, %f2581;
	add.rn.f32 	%f2583, %f2582, 0f3F800000;
	mov.f32 	%f2584, 0f3F800000;
	fma.rn.f32 	%f2585, %f2579, %f2583, %f2577;
	neg.f32 	%f2586, %f2582;
	fma.rn.f32 	%f2587, %f2586, %f2577, %f2585;
	fma.rn.f32 	%f2588, %f2581, %f2587, %f2582;
	mov.f32 	%f2589, 0f3BE6E05B;
	mov.f32 	%f2590, 0f3A69A091;
	fma.rn.f32 	%f2591, %f2590, %f2588, %f2589;
	mov.f32 	%f2592, 0fBC81FB4B;
	fma.rn.f32 	%f2593, %f2591, %f2588, %f2592;
	mov.f32 	%f2594, 0f3D15373B;
	fma.rn.f32 	%f2595, %f2593, %f2588, %f2594;
	mov.f32 	%f2596, 0fBD887C5A;
	fma.rn.f32 	%f2597, %f2595, %f2588, %f2596;
	mov.f32 	%f2598, 0f3DC021D5;
	fma.rn.f32 	%f2599, %f2597, %f2588, %f2598;
	mov.f32 	%f2600, 0fBDCED424;
	fma.rn.f32 	%f2601, %f2599, %f2588, %f2600;
	mov.f32 	%f2602, 0f3D8B74DE;
	fma.rn.f32 	%f2603, %f2601, %f2588, %f2602;
	mov.f32 	%f2604, 0f3C7BF170;
	fma.rn.f32 	%f2605, %f2603, %f2588, %f2604;
	mov.f32 	%f2606, 0fBE0EF8D4;
	fma.rn.f32 	%f2607, %f2605, %f2588, %f2606;
	mov.f32 	%f2608, 0f3F9DD2C9;
	fma.rn.f32 	%f2609, %f2607, %f2588, %f2608;
	mov.f32 	%f2610, 0f40000000;
	fma.rn.f32 	%f2611, %f2610, %f2577, %f2584;
	rcp.approx.ftz.f32 	%f2612, %f2611;
	mul.rn.f32 	%f2613, %f2609, %f2612;
	mul.rn.f32 	%f2614, %f2613, 0fC0000000;
	fma.rn.f32 	%f2615, %f2577, %f2614, %f2609;
	sub.rn.f32 	%f2616, %f2615, %f2613;
	fma.rn.f32 	%f2617, %f2616, %f2612, %f2613;
	mul.rn.f32 	%f2618, %f2577, %f2577;
	neg.f32 	%f2619, %f2618;
	mov.f32 	%f2620, 0f3FB8AA3B;
	mul.rn.f32 	%f2621, %f2619, %f2620;
	cvt.rzi.f32.f32 	%f2622, %f2621;
	abs.f32 	%f2623, %f2622;
	setp.gt.f32 	%p437, %f2623, 0f42FC0000;
	mov.b32 	%r932, %f2622;
	and.b32  	%r933, %r932, -2147483648;
	or.b32  	%r934, %r933, 1123811328;
	mov.b32 	%f2624, %r934;
	selp.f32 	%f2625, %f2624, %f2622, %p437;
	mov.f32 	%f2626, 0fBF317218;
	fma.rn.f32 	%f2627, %f2625, %f2626, %f2619;
	mov.f32 	%f2628, 0f3102E308;
	fma.rn.f32 	%f2629, %f2625, %f2628, %f2627;
	mul.rn.f32 	%f2630, %f2629, 0f3FB8AA3B;
	add.rn.f32 	%f2631, %f2625, 0f4B40007F;
	mov.b32 	%r935, %f2631;
	shl.b32 	%r936, %r935, 23;
	mov.b32 	%f2632, %r936;
	ex2.approx.ftz.f32 	%f2633, %f2630;
	mul.rn.f32 	%f2634, %f2633, %f2632;
	neg.f32 	%f2635, %f2577;
	fma.rn.f32 	%f2636, %f2635, %f2577, %f2618;
	fma.rn.f32 	%f2637, %f2634, %f2636, %f2634;
	mul.rn.f32 	%f2638, %f2617, %f2637;
	setp.gt.f32 	%p438, %f2577, 0f4120E148;
	selp.f32 	%f2639, 0f00000000, %f2638, %p438;
	setp.lt.f32 	%p439, %f2576, 0f00000000;
	sub.rn.f32 	%f2640, %f2610, %f2639;
	selp.f32 	%f2641, %f2640, %f2639, %p439;
	mul.rn.f32 	%f2642, %f2641, 0f3F000000;
	mul.rn.f32 	%f3962, %f3962, %f2642;
	bra.uni 	$L__BB3_487;
$L__BB3_482:
	mul.rn.f32 	%f2553, %f3962, 0f3D372713;
	mul.rn.f32 	%f2554, %f3962, %f2553;
	mul.rn.f32 	%f2555, %f3962, %f2554;
	add.rn.f32 	%f2556, %f3962, %f2555;
	mul.rn.f32 	%f2557, %f2556, 0fBFCC422A;
	mov.f32 	%f2558, 0f3F000000;
	mov.f32 	%f2559, 0f3BBB989D;
	fma.rn.f32 	%f2560, %f2557, %f2559, %f2558;
	mov.f32 	%f2561, 0f3FB8AA3B;
	mov.f32 	%f2562, 0f437C0000;
	cvt.sat.f32.f32 	%f2563, %f2560;
	mov.f32 	%f2564, 0f4B400001;
	fma.rm.f32 	%f2565, %f2563, %f2562, %f2564;
	add.rn.f32 	%f2566, %f2565, 0fCB40007F;
	neg.f32 	%f2567, %f2566;
	fma.rn.f32 	%f2568, %f2557, %f2561, %f2567;
	mov.f32 	%f2569, 0f32A57060;
	fma.rn.f32 	%f2570, %f2557, %f2569, %f2568;
	mov.b32 	%r930, %f2565;
	shl.b32 	%r931, %r930, 23;
	mov.b32 	%f2571, %r931;
	ex2.approx.ftz.f32 	%f2572, %f2570;
	mul.rn.f32 	%f2573, %f2572, %f2571;
	add.rn.f32 	%f2574, %f2573, 0f3F800000;
	rcp.rn.f32 	%f2575, %f2574;
	mul.rn.f32 	%f3962, %f3962, %f2575;
	bra.uni 	$L__BB3_487;
$L__BB3_478:
	neg.f32 	%f2509, %f3962;
	mov.f32 	%f2510, 0f3F000000;
	mov.f32 	%f2511, 0f3BBB989D;
	fma.rn.f32 	%f2512, %f2509, %f2511, %f2510;
	mov.f32 	%f2513, 0f3FB8AA3B;
	mov.f32 	%f2514, 0f437C0000;
	cvt.sat.f32.f32 	%f2515, %f2512;
	mov.f32 	%f2516, 0f4B400001;
	fma.rm.f32 	%f2517, %f2515, %f2514, %f2516;
	add.rn.f32 	%f2518, %f2517, 0fCB40007F;
	neg.f32 	%f2519, %f2518;
	fma.rn.f32 	%f2520, %f2509, %f2513, %f2519;
	mov.f32 	%f2521, 0f32A57060;
	fma.rn.f32 	%f2522, %f2509, %f2521, %f2520;
	mov.b32 	%r926, %f2517;
	shl.b32 	%r927, %r926, 23;
	mov.b32 	%f2523, %r927;
	ex2.approx.ftz.f32 	%f2524, %f2522;
	mul.rn.f32 	%f2525, %f2524, %f2523;
	add.rn.f32 	%f2526, %f2525, 0f3F800000;
	rcp.rn.f32 	%f3962, %f2526;
	bra.uni 	$L__BB3_487;
$L__BB3_486:
	setp.gt.f32 	%p443, %f3962, 0f00000000;
	mul.rn.f32 	%f2644, %f3962, %f1;
	selp.f32 	%f3962, %f3962, %f2644, %p443;
	bra.uni 	$L__BB3_487;
$L__BB3_485:
	setp.lt.f32 	%p442, %f3962, 0f00000000;
	selp.f32 	%f3962, 0f00000000, %f3962, %p442;
	bra.uni 	$L__BB3_487;
$L__BB3_480:
	add.rn.f32 	%f2530, %f3962, 0f40400000;
	setp.lt.f32 	%p435, %f2530, 0f00000000;
	setp.gt.f32 	%p436, %f2530, 0f40C00000;
	selp.f32 	%f2531, 0f40C00000, %f2530, %p436;
	div.rn.f32 	%f2532, %f2531, 0f40C00000;
	selp.f32 	%f2533, 0f00000000, %f2532, %p435;
	mul.rn.f32 	%f3962, %f3962, %f2533;
	bra.uni 	$L__BB3_487;
$L__BB3_476:
	mul.rn.f32 	%f2491, %f257, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f2492, %f2491;
	add.rn.f32 	%f2493, %f2492, 0f3F800000;
	mov.f32 	%f2494, 0f3F800000;
	rcp.approx.ftz.f32 	%f2495, %f2493;
	mov.f32 	%f2496, 0fC0000000;
	fma.rn.f32 	%f2497, %f2495, %f2496, %f2494;
	setp.ge.f32 	%p432, %f257, 0f41102CB4;
	selp.f32 	%f2498, 0f3F800000, %f2497, %p432;
	mov.b32 	%r922, %f2498;
	mov.b32 	%r923, %f3962;
	and.b32  	%r924, %r923, -2147483648;
	or.b32  	%r925, %r924, %r922;
	mov.b32 	%f3962, %r925;
$L__BB3_487:
	and.b32  	%r937, %r1264, -65536;
	mov.b32 	%f2645, %r937;
	add.rn.f32 	%f2646, %f3952, %f2645;
	selp.f32 	%f3963, %f3952, %f2646, %p294;
	@%p306 bra 	$L__BB3_494;
	setp.gt.s32 	%p452, %r350, 2;
	@%p452 bra 	$L__BB3_491;
	bra.uni 	$L__BB3_489;
$L__BB3_491:
	setp.eq.s32 	%p453, %r350, 3;
	@%p453 bra 	$L__BB3_508;
	setp.eq.s32 	%p454, %r350, 4;
	@%p454 bra 	$L__BB3_507;
	setp.eq.s32 	%p455, %r350, 5;
	@%p455 bra 	$L__BB3_506;
	bra.uni 	$L__BB3_512;
$L__BB3_506:
	neg.f32 	%f2690, %f3963;
	mov.f32 	%f2691, 0f3F000000;
	mov.f32 	%f2692, 0f3BBB989D;
	fma.rn.f32 	%f2693, %f2690, %f2692, %f2691;
	mov.f32 	%f2694, 0f3FB8AA3B;
	mov.f32 	%f2695, 0f437C0000;
	cvt.sat.f32.f32 	%f2696, %f2693;
	mov.f32 	%f2697, 0f4B400001;
	fma.rm.f32 	%f2698, %f2696, %f2695, %f2697;
	add.rn.f32 	%f2699, %f2698, 0fCB40007F;
	neg.f32 	%f2700, %f2699;
	fma.rn.f32 	%f2701, %f2690, %f2694, %f2700;
	mov.f32 	%f2702, 0f32A57060;
	fma.rn.f32 	%f2703, %f2690, %f2702, %f2701;
	mov.b32 	%r944, %f2698;
	shl.b32 	%r945, %r944, 23;
	mov.b32 	%f2704, %r945;
	ex2.approx.ftz.f32 	%f2705, %f2703;
	mul.rn.f32 	%f2706, %f2705, %f2704;
	add.rn.f32 	%f2707, %f2706, 0f3F800000;
	rcp.rn.f32 	%f2708, %f2707;
	mul.rn.f32 	%f3963, %f3963, %f2708;
	bra.uni 	$L__BB3_512;
$L__BB3_494:
	setp.gt.s32 	%p446, %r350, 7;
	@%p446 bra 	$L__BB3_497;
	bra.uni 	$L__BB3_495;
$L__BB3_497:
	setp.eq.s32 	%p447, %r350, 8;
	@%p447 bra 	$L__BB3_503;
	setp.eq.s32 	%p448, %r350, 10;
	@%p448 bra 	$L__BB3_511;
	setp.ne.s32 	%p449, %r350, 9;
	@%p449 bra 	$L__BB3_512;
	abs.f32 	%f271, %f3963;
	setp.ltu.f32 	%p458, %f271, 0f3F19999A;
	@%p458 bra 	$L__BB3_502;
	bra.uni 	$L__BB3_501;
$L__BB3_502:
	mul.rn.f32 	%f2655, %f3963, %f3963;
	mov.f32 	%f2656, 0fBD563CAE;
	mov.f32 	%f2657, 0f3C80F082;
	fma.rn.f32 	%f2658, %f2657, %f2655, %f2656;
	mov.f32 	%f2659, 0f3E085941;
	fma.rn.f32 	%f2660, %f2658, %f2655, %f2659;
	mov.f32 	%f2661, 0fBEAAA9ED;
	fma.rn.f32 	%f2662, %f2660, %f2655, %f2661;
	mov.f32 	%f2663, 0f00000000;
	fma.rn.f32 	%f2664, %f2662, %f2655, %f2663;
	fma.rn.f32 	%f3963, %f2664, %f3963, %f3963;
	bra.uni 	$L__BB3_512;
$L__BB3_489:
	setp.eq.s32 	%p456, %r350, 1;
	@%p456 bra 	$L__BB3_510;
	setp.eq.s32 	%p457, %r350, 2;
	@%p457 bra 	$L__BB3_509;
	bra.uni 	$L__BB3_512;
$L__BB3_509:
	setp.lt.f32 	%p467, %f3963, 0f00000000;
	setp.gt.f32 	%p468, %f3963, 0f40C00000;
	selp.f32 	%f2799, 0f40C00000, %f3963, %p468;
	selp.f32 	%f3963, 0f00000000, %f2799, %p467;
	bra.uni 	$L__BB3_512;
$L__BB3_495:
	setp.eq.s32 	%p450, %r350, 6;
	@%p450 bra 	$L__BB3_505;
	setp.eq.s32 	%p451, %r350, 7;
	@%p451 bra 	$L__BB3_504;
	bra.uni 	$L__BB3_512;
$L__BB3_504:
	add.rn.f32 	%f2683, %f3963, 0f40400000;
	setp.lt.f32 	%p460, %f2683, 0f00000000;
	setp.gt.f32 	%p461, %f2683, 0f40C00000;
	selp.f32 	%f2684, 0f40C00000, %f2683, %p461;
	div.rn.f32 	%f2685, %f2684, 0f40C00000;
	selp.f32 	%f3963, 0f00000000, %f2685, %p460;
	bra.uni 	$L__BB3_512;
$L__BB3_508:
	mul.rn.f32 	%f2732, %f3963, 0fBF3504F3;
	abs.f32 	%f2733, %f2732;
	add.rn.f32 	%f2734, %f2733, 0fC0800000;
	mov.f32 	%f2735, 0fC0800000;
	add.rn.f32 	%f2736, %f2733, 0f40800000;
	rcp.approx.ftz.f32 	%f2737, %f2736;
	mul.rn.f32 	%f2738, %f2734, %f2737;
	add.rn.f32 	%f2739, %f2738, 0f3F800000;
	mov.f32 	%f2740, 0f3F800000;
	fma.rn.f32 	%f2741, %f2735, %f2739, %f2733;
	neg.f32 	%f2742, %f2738;
	fma.rn.f32 	%f2743, %f2742, %f2733, %f2741;
	fma.rn.f32 	%f2744, %f2737, %f2743, %f2738;
	mov.f32 	%f2745, 0f3BE6E05B;
	mov.f32 	%f2746, 0f3A69A091;
	fma.rn.f32 	%f2747, %f2746, %f2744, %f2745;
	mov.f32 	%f2748, 0fBC81FB4B;
	fma.rn.f32 	%f2749, %f2747, %f2744, %f2748;
	mov.f32 	%f2750, 0f3D15373B;
	fma.rn.f32 	%f2751, %f2749, %f2744, %f2750;
	mov.f32 	%f2752, 0fBD887C5A;
	fma.rn.f32 	%f2753, %f2751, %f2744, %f2752;
	mov.f32 	%f2754, 0f3DC021D5;
	fma.rn.f32 	%f2755, %f2753, %f2744, %f2754;
	mov.f32 	%f2756, 0fBDCED424;
	fma.rn.f32 	%f2757, %f2755, %f2744, %f2756;
	mov.f32 	%f2758, 0f3D8B74DE;
	fma.rn.f32 	%f2759, %f2757, %f2744, %f2758;
	mov.f32 	%f2760, 0f3C7BF170;
	fma.rn.f32 	%f2761, %f2759, %f2744, %f2760;
	mov.f32 	%f2762, 0fBE0EF8D4;
	fma.rn.f32 	%f2763, %f2761, %f2744, %f2762;
	mov.f32 	%f2764, 0f3F9DD2C9;
	fma.rn.f32 	%f2765, %f2763, %f2744, %f2764;
	mov.f32 	%f2766, 0f40000000;
	fma.rn.f32 	%f2767, %f2766, %f2733, %f2740;
	rcp.approx.ftz.f32 	%f2768, %f2767;
	mul.rn.f32 	%f2769, %f2765, %f2768;
	mul.rn.f32 	%f2770, %f2769, 0fC0000000;
	fma.rn.f32 	%f2771, %f2733, %f2770, %f2765;
	sub.rn.f32 	%f2772, %f2771, %f2769;
	fma.rn.f32 	%f2773, %f2772, %f2768, %f2769;
	mul.rn.f32 	%f2774, %f2733, %f2733;
	neg.f32 	%f2775, %f2774;
	mov.f32 	%f2776, 0f3FB8AA3B;
	mul.rn.f32 	%f2777, %f2775, %f2776;
	cvt.rzi.f32.f32 	%f2778, %f2777;
	abs.f32 	%f2779, %f2778;
	setp.gt.f32 	%p464, %f2779, 0f42FC0000;
	mov.b32 	%r948, %f2778;
	and.b32  	%r949, %r948, -2147483648;
	or.b32  	%r950, %r949, 1123811328;
	mov.b32 	%f2780, %r950;
	selp.f32 	%f2781, %f2780, %f2778, %p464;
	mov.f32 	%f2782, 0fBF317218;
	fma.rn.f32 	%f2783, %f2781, %f2782, %f2775;
	mov.f32 	%f2784, 0f3102E308;
	fma.rn.f32 	%f2785, %f2781, %f2784, %f2783;
	mul.rn.f32 	%f2786, %f2785, 0f3FB8AA3B;
	add.rn.f32 	%f2787, %f2781, 0f4B40007F;
	mov.b32 	%r951, %f2787;
	shl.b32 	%r952, %r951, 23;
	mov.b32 	%f2788, %r952;
	ex2.approx.ftz.f32 	%f2789, %f2786;
	mul.rn.f32 	%f2790, %f2789, %f2788;
	neg.f32 	%f2791, %f2733;
	fma.rn.f32 	%f2792, %f2791, %f2733, %f2774;
	fma.rn.f32 	%f2793, %f2790, %f2792, %f2790;
	mul.rn.f32 	%f2794, %f2773, %f2793;
	setp.gt.f32 	%p465, %f2733, 0f4120E148;
	selp.f32 	%f2795, 0f00000000, %f2794, %p465;
	setp.lt.f32 	%p466, %f2732, 0f00000000;
	sub.rn.f32 	%f2796, %f2766, %f2795;
	selp.f32 	%f2797, %f2796, %f2795, %p466;
	mul.rn.f32 	%f2798, %f2797, 0f3F000000;
	mul.rn.f32 	%f3963, %f3963, %f2798;
	bra.uni 	$L__BB3_512;
$L__BB3_507:
	mul.rn.f32 	%f2709, %f3963, 0f3D372713;
	mul.rn.f32 	%f2710, %f3963, %f2709;
	mul.rn.f32 	%f2711, %f3963, %f2710;
	add.rn.f32 	%f2712, %f3963, %f2711;
	mul.rn.f32 	%f2713, %f2712, 0fBFCC422A;
	mov.f32 	%f2714, 0f3F000000;
	mov.f32 	%f2715, 0f3BBB989D;
	fma.rn.f32 	%f2716, %f2713, %f2715, %f2714;
	mov.f32 	%f2717, 0f3FB8AA3B;
	mov.f32 	%f2718, 0f437C0000;
	cvt.sat.f32.f32 	%f2719, %f2716;
	mov.f32 	%f2720, 0f4B400001;
	fma.rm.f32 	%f2721, %f2719, %f2718, %f2720;
	add.rn.f32 	%f2722, %f2721, 0fCB40007F;
	neg.f32 	%f2723, %f2722;
	fma.rn.f32 	%f2724, %f2713, %f2717, %f2723;
	mov.f32 	%f2725, 0f32A57060;
	fma.rn.f32 	%f2726, %f2713, %f2725, %f2724;
	mov.b32 	%r946, %f2721;
	shl.b32 	%r947, %r946, 23;
	mov.b32 	%f2727, %r947;
	ex2.approx.ftz.f32 	%f2728, %f2726;
	mul.rn.f32 	%f2729, %f2728, %f2727;
	add.rn.f32 	%f2730, %f2729, 0f3F800000;
	rcp.rn.f32 	%f2731, %f2730;
	mul.rn.f32 	%f3963, %f3963, %f2731;
	bra.uni 	$L__BB3_512;
$L__BB3_503:
	neg.f32 	%f2665, %f3963;
	mov.f32 	%f2666, 0f3F000000;
	mov.f32 	%f2667, 0f3BBB989D;
	fma.rn.f32 	%f2668, %f2665, %f2667, %f2666;
	mov.f32 	%f2669, 0f3FB8AA3B;
	mov.f32 	%f2670, 0f437C0000;
	cvt.sat.f32.f32 	%f2671, %f2668;
	mov.f32 	%f2672, 0f4B400001;
	fma.rm.f32 	%f2673, %f2671, %f2670, %f2672;
	add.rn.f32 	%f2674, %f2673, 0fCB40007F;
	neg.f32 	%f2675, %f2674;
	fma.rn.f32 	%f2676, %f2665, %f2669, %f2675;
	mov.f32 	%f2677, 0f32A57060;
	fma.rn.f32 	%f2678, %f2665, %f2677, %f2676;
	mov.b32 	%r942, %f2673;
	shl.b32 	%r943, %r942, 23;
	mov.b32 	%f2679, %r943;
	ex2.approx.ftz.f32 	%f2680, %f2678;
	mul.rn.f32 	%f2681, %f2680, %f2679;
	add.rn.f32 	%f2682, %f2681, 0f3F800000;
	rcp.rn.f32 	%f3963, %f2682;
	bra.uni 	$L__BB3_512;
$L__BB3_511:
	setp.gt.f32 	%p470, %f3963, 0f00000000;
	mul.rn.f32 	%f2800, %f3963, %f1;
	selp.f32 	%f3963, %f3963, %f2800, %p470;
	bra.uni 	$L__BB3_512;
$L__BB3_510:
	setp.lt.f32 	%p469, %f3963, 0f00000000;
	selp.f32 	%f3963, 0f00000000, %f3963, %p469;
	bra.uni 	$L__BB3_512;
$L__BB3_505:
	add.rn.f32 	%f2686, %f3963, 0f40400000;
	setp.lt.f32 	%p462, %f2686, 0f00000000;
	setp.gt.f32 	%p463, %f2686, 0f40C00000;
	selp.f32 	%f2687, 0f40C00000, %f2686, %p463;
	div.rn.f32 	%f2688, %f2687, 0f40C00000;
	selp.f32 	%f2689, 0f00000000, %f2688, %p462;
	mul.rn.f32 	%f3963, %f3963, %f2689;
	bra.uni 	$L__BB3_512;
$L__BB3_501:
	mul.rn.f32 	%f2647, %f271, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f2648, %f2647;
	add.rn.f32 	%f2649, %f2648, 0f3F800000;
	mov.f32 	%f2650, 0f3F800000;
	rcp.approx.ftz.f32 	%f2651, %f2649;
	mov.f32 	%f2652, 0fC0000000;
	fma.rn.f32 	%f2653, %f2651, %f2652, %f2650;
	setp.ge.f32 	%p459, %f271, 0f41102CB4;
	selp.f32 	%f2654, 0f3F800000, %f2653, %p459;
	mov.b32 	%r938, %f2654;
	mov.b32 	%r939, %f3963;
	and.b32  	%r940, %r939, -2147483648;
	or.b32  	%r941, %r940, %r938;
	mov.b32 	%f3963, %r941;
$L__BB3_512:
	mov.b32 	%r953, %f3962;
	shr.u32 	%r954, %r953, 16;
	and.b32  	%r955, %r953, 2147483647;
	mov.b32 	%r956, %f3963;
	shr.u32 	%r957, %r956, 16;
	and.b32  	%r958, %r957, 32768;
	and.b32  	%r959, %r956, 2147483647;
	setp.gt.u32 	%p471, %r959, 2139095040;
	and.b32  	%r960, %r957, 1;
	add.s32 	%r961, %r959, %r960;
	add.s32 	%r962, %r961, 32767;
	shr.u32 	%r963, %r962, 16;
	selp.b32 	%r964, 32704, %r963, %p471;
	or.b32  	%r965, %r964, %r958;
	shl.b32 	%r966, %r965, 16;
	and.b32  	%r967, %r954, 1;
	add.s32 	%r968, %r955, %r967;
	add.s32 	%r969, %r968, 32767;
	shr.u32 	%r970, %r969, 16;
	setp.gt.u32 	%p472, %r955, 2139095040;
	selp.b32 	%r971, 32704, %r970, %p472;
	and.b32  	%r972, %r954, 32768;
	or.b32  	%r973, %r971, %r972;
	or.b32  	%r268, %r973, %r966;
	shl.b32 	%r974, %r1265, 16;
	mov.b32 	%f2801, %r974;
	add.rn.f32 	%f2802, %f3951, %f2801;
	selp.f32 	%f3964, %f3951, %f2802, %p294;
	@%p306 bra 	$L__BB3_519;
	setp.gt.s32 	%p481, %r350, 2;
	@%p481 bra 	$L__BB3_516;
	bra.uni 	$L__BB3_514;
$L__BB3_516:
	setp.eq.s32 	%p482, %r350, 3;
	@%p482 bra 	$L__BB3_533;
	setp.eq.s32 	%p483, %r350, 4;
	@%p483 bra 	$L__BB3_532;
	setp.eq.s32 	%p484, %r350, 5;
	@%p484 bra 	$L__BB3_531;
	bra.uni 	$L__BB3_537;
$L__BB3_531:
	neg.f32 	%f2846, %f3964;
	mov.f32 	%f2847, 0f3F000000;
	mov.f32 	%f2848, 0f3BBB989D;
	fma.rn.f32 	%f2849, %f2846, %f2848, %f2847;
	mov.f32 	%f2850, 0f3FB8AA3B;
	mov.f32 	%f2851, 0f437C0000;
	cvt.sat.f32.f32 	%f2852, %f2849;
	mov.f32 	%f2853, 0f4B400001;
	fma.rm.f32 	%f2854, %f2852, %f2851, %f2853;
	add.rn.f32 	%f2855, %f2854, 0fCB40007F;
	neg.f32 	%f2856, %f2855;
	fma.rn.f32 	%f2857, %f2846, %f2850, %f2856;
	mov.f32 	%f2858, 0f32A57060;
	fma.rn.f32 	%f2859, %f2846, %f2858, %f2857;
	mov.b32 	%r981, %f2854;
	shl.b32 	%r982, %r981, 23;
	mov.b32 	%f2860, %r982;
	ex2.approx.ftz.f32 	%f2861, %f2859;
	mul.rn.f32 	%f2862, %f2861, %f2860;
	add.rn.f32 	%f2863, %f2862, 0f3F800000;
	rcp.rn.f32 	%f2864, %f2863;
	mul.rn.f32 	%f3964, %f3964, %f2864;
	bra.uni 	$L__BB3_537;
$L__BB3_519:
	setp.gt.s32 	%p475, %r350, 7;
	@%p475 bra 	$L__BB3_522;
	bra.uni 	$L__BB3_520;
$L__BB3_522:
	setp.eq.s32 	%p476, %r350, 8;
	@%p476 bra 	$L__BB3_528;
	setp.eq.s32 	%p477, %r350, 10;
	@%p477 bra 	$L__BB3_536;
	setp.ne.s32 	%p478, %r350, 9;
	@%p478 bra 	$L__BB3_537;
	abs.f32 	%f285, %f3964;
	setp.ltu.f32 	%p487, %f285, 0f3F19999A;
	@%p487 bra 	$L__BB3_527;
	bra.uni 	$L__BB3_526;
$L__BB3_527:
	mul.rn.f32 	%f2811, %f3964, %f3964;
	mov.f32 	%f2812, 0fBD563CAE;
	mov.f32 	%f2813, 0f3C80F082;
	fma.rn.f32 	%f2814, %f2813, %f2811, %f2812;
	mov.f32 	%f2815, 0f3E085941;
	fma.rn.f32 	%f2816, %f2814, %f2811, %f2815;
	mov.f32 	%f2817, 0fBEAAA9ED;
	fma.rn.f32 	%f2818, %f2816, %f2811, %f2817;
	mov.f32 	%f2819, 0f00000000;
	fma.rn.f32 	%f2820, %f2818, %f2811, %f2819;
	fma.rn.f32 	%f3964, %f2820, %f3964, %f3964;
	bra.uni 	$L__BB3_537;
$L__BB3_514:
	setp.eq.s32 	%p485, %r350, 1;
	@%p485 bra 	$L__BB3_535;
	setp.eq.s32 	%p486, %r350, 2;
	@%p486 bra 	$L__BB3_534;
	bra.uni 	$L__BB3_537;
$L__BB3_534:
	setp.lt.f32 	%p496, %f3964, 0f00000000;
	setp.gt.f32 	%p497, %f3964, 0f40C00000;
	selp.f32 	%f2955, 0f40C00000, %f3964, %p497;
	selp.f32 	%f3964, 0f00000000, %f2955, %p496;
	bra.uni 	$L__BB3_537;
$L__BB3_520:
	setp.eq.s32 	%p479, %r350, 6;
	@%p479 bra 	$L__BB3_530;
	setp.eq.s32 	%p480, %r350, 7;
	@%p480 bra 	$L__BB3_529;
	bra.uni 	$L__BB3_537;
$L__BB3_529:
	add.rn.f32 	%f2839, %f3964, 0f40400000;
	setp.lt.f32 	%p489, %f2839, 0f00000000;
	setp.gt.f32 	%p490, %f2839, 0f40C00000;
	selp.f32 	%f2840, 0f40C00000, %f2839, %p490;
	div.rn.f32 	%f2841, %f2840, 0f40C00000;
	selp.f32 	%f3964, 0f00000000, %f2841, %p489;
	bra.uni 	$L__BB3_537;
$L__BB3_533:
	mul.rn.f32 	%f2888, %f3964, 0fBF3504F3;
	abs.f32 	%f2889, %f2888;
	add.rn.f32 	%f2890, %f2889, 0fC0800000;
	mov.f32 	%f2891, 0fC0800000;
	add.rn.f32 	%f2892, %f2889, 0f40800000;
	rcp.approx.ftz.f32 	%f2893, %f2892;
	mul.rn.f32 	%f2894, %f2890, %f2893;
	add.rn.f32 	%f2895, %f2894, 0f3F800000;
	mov.f32 	%f2896, 0f3F800000;
	fma.rn.f32 	%f2897, %f2891, %f2895, %f2889;
	neg.f32 	%f2898, %f2894;
	fma.rn.f32 	%f2899, %f2898, %f2889, %f2897;
	fma.rn.f32 	%f2900, %f2893, %f2899, %f2894;
	mov.f32 	%f2901, 0f3BE6E05B;
	mov.f32 	%f2902, 0f3A69A091;
	fma.rn.f32 	%f2903, %f2902, %f2900, %f2901;
	mov.f32 	%f2904, 0fBC81FB4B;
	fma.rn.f32 	%f2905, %f2903, %f2900, %f2904;
	mov.f32 	%f2906, 0f3D15373B;
	fma.rn.f32 	%f2907, %f2905, %f2900, %f2906;
	mov.f32 	%f2908, 0fBD887C5A;
	fma.rn.f32 	%f2909, %f2907, %f2900, %f2908;
	mov.f32 	%f2910, 0f3DC021D5;
	fma.rn.f32 	%f2911, %f2909, %f2900, %f2910;
	mov.f32 	%f2912, 0fBDCED424;
	fma.rn.f32 	%f2913, %f2911, %f2900, %f2912;
	mov.f32 	%f2914, 0f3D8B74DE;
	fma.rn.f32 	%f2915, %f2913, %f2900, %f2914;
	mov.f32 	%f2916, 0f3C7BF170;
	fma.rn.f32 	%f2917, %f2915, %f2900, %f2916;
	mov.f32 	%f2918, 0fBE0EF8D4;
	fma.rn.f32 	%f2919, %f2917, %f2900, %f2918;
	mov.f32 	%f2920, 0f3F9DD2C9;
	fma.rn.f32 	%f2921, %f2919, %f2900, %f2920;
	mov.f32 	%f2922, 0f40000000;
	fma.rn.f32 	%f2923, %f2922, %f2889, %f2896;
	rcp.approx.ftz.f32 	%f2924, %f2923;
	mul.rn.f32 	%f2925, %f2921, %f2924;
	mul.rn.f32 	%f2926, %f2925, 0fC0000000;
	fma.rn.f32 	%f2927, %f2889, %f2926, %f2921;
	sub.rn.f32 	%f2928, %f2927, %f2925;
	fma.rn.f32 	%f2929, %f2928, %f2924, %f2925;
	mul.rn.f32 	%f2930, %f2889, %f2889;
	neg.f32 	%f2931, %f2930;
	mov.f32 	%f2932, 0f3FB8AA3B;
	mul.rn.f32 	%f2933, %f2931, %f2932;
	cvt.rzi.f32.f32 	%f2934, %f2933;
	abs.f32 	%f2935, %f2934;
	setp.gt.f32 	%p493, %f2935, 0f42FC0000;
	mov.b32 	%r985, %f2934;
	and.b32  	%r986, %r985, -2147483648;
	or.b32  	%r987, %r986, 1123811328;
	mov.b32 	%f2936, %r987;
	selp.f32 	%f2937, %f2936, %f2934, %p493;
	mov.f32 	%f2938, 0fBF317218;
	fma.rn.f32 	%f2939, %f2937, %f2938, %f2931;
	mov.f32 	%f2940, 0f3102E308;
	fma.rn.f32 	%f2941, %f2937, %f2940, %f2939;
	mul.rn.f32 	%f2942, %f2941, 0f3FB8AA3B;
	add.rn.f32 	%f2943, %f2937, 0f4B40007F;
	mov.b32 	%r988, %f2943;
	shl.b32 	%r989, %r988, 23;
	mov.b32 	%f2944, %r989;
	ex2.approx.ftz.f32 	%f2945, %f2942;
	mul.rn.f32 	%f2946, %f2945, %f2944;
	neg.f32 	%f2947, %f2889;
	fma.rn.f32 	%f2948, %f2947, %f2889, %f2930;
	fma.rn.f32 	%f2949, %f2946, %f2948, %f2946;
	mul.rn.f32 	%f2950, %f2929, %f2949;
	setp.gt.f32 	%p494, %f2889, 0f4120E148;
	selp.f32 	%f2951, 0f00000000, %f2950, %p494;
	setp.lt.f32 	%p495, %f2888, 0f00000000;
	sub.rn.f32 	%f2952, %f2922, %f2951;
	selp.f32 	%f2953, %f2952, %f2951, %p495;
	mul.rn.f32 	%f2954, %f2953, 0f3F000000;
	mul.rn.f32 	%f3964, %f3964, %f2954;
	bra.uni 	$L__BB3_537;
$L__BB3_532:
	mul.rn.f32 	%f2865, %f3964, 0f3D372713;
	mul.rn.f32 	%f2866, %f3964, %f2865;
	mul.rn.f32 	%f2867, %f3964, %f2866;
	add.rn.f32 	%f2868, %f3964, %f2867;
	mul.rn.f32 	%f2869, %f2868, 0fBFCC422A;
	mov.f32 	%f2870, 0f3F000000;
	mov.f32 	%f2871, 0f3BBB989D;
	fma.rn.f32 	%f2872, %f2869, %f2871, %f2870;
	mov.f32 	%f2873, 0f3FB8AA3B;
	mov.f32 	%f2874, 0f437C0000;
	cvt.sat.f32.f32 	%f2875, %f2872;
	mov.f32 	%f2876, 0f4B400001;
	fma.rm.f32 	%f2877, %f2875, %f2874, %f2876;
	add.rn.f32 	%f2878, %f2877, 0fCB40007F;
	neg.f32 	%f2879, %f2878;
	fma.rn.f32 	%f2880, %f2869, %f2873, %f2879;
	mov.f32 	%f2881, 0f32A57060;
	fma.rn.f32 	%f2882, %f2869, %f2881, %f2880;
	mov.b32 	%r983, %f2877;
	shl.b32 	%r984, %r983, 23;
	mov.b32 	%f2883, %r984;
	ex2.approx.ftz.f32 	%f2884, %f2882;
	mul.rn.f32 	%f2885, %f2884, %f2883;
	add.rn.f32 	%f2886, %f2885, 0f3F800000;
	rcp.rn.f32 	%f2887, %f2886;
	mul.rn.f32 	%f3964, %f3964, %f2887;
	bra.uni 	$L__BB3_537;
$L__BB3_528:
	neg.f32 	%f2821, %f3964;
	mov.f32 	%f2822, 0f3F000000;
	mov.f32 	%f2823, 0f3BBB989D;
	fma.rn.f32 	%f2824, %f2821, %f2823, %f2822;
	mov.f32 	%f2825, 0f3FB8AA3B;
	mov.f32 	%f2826, 0f437C0000;
	cvt.sat.f32.f32 	%f2827, %f2824;
	mov.f32 	%f2828, 0f4B400001;
	fma.rm.f32 	%f2829, %f2827, %f2826, %f2828;
	add.rn.f32 	%f2830, %f2829, 0fCB40007F;
	neg.f32 	%f2831, %f2830;
	fma.rn.f32 	%f2832, %f2821, %f2825, %f2831;
	mov.f32 	%f2833, 0f32A57060;
	fma.rn.f32 	%f2834, %f2821, %f2833, %f2832;
	mov.b32 	%r979, %f2829;
	shl.b32 	%r980, %r979, 23;
	mov.b32 	%f2835, %r980;
	ex2.approx.ftz.f32 	%f2836, %f2834;
	mul.rn.f32 	%f2837, %f2836, %f2835;
	add.rn.f32 	%f2838, %f2837, 0f3F800000;
	rcp.rn.f32 	%f3964, %f2838;
	bra.uni 	$L__BB3_537;
$L__BB3_536:
	setp.gt.f32 	%p499, %f3964, 0f00000000;
	mul.rn.f32 	%f2956, %f3964, %f1;
	selp.f32 	%f3964, %f3964, %f2956, %p499;
	bra.uni 	$L__BB3_537;
$L__BB3_535:
	setp.lt.f32 	%p498, %f3964, 0f00000000;
	selp.f32 	%f3964, 0f00000000, %f3964, %p498;
	bra.uni 	$L__BB3_537;
$L__BB3_530:
	add.rn.f32 	%f2842, %f3964, 0f40400000;
	setp.lt.f32 	%p491, %f2842, 0f00000000;
	setp.gt.f32 	%p492, %f2842, 0f40C00000;
	selp.f32 	%f2843, 0f40C00000, %f2842, %p492;
	div.rn.f32 	%f2844, %f2843, 0f40C00000;
	selp.f32 	%f2845, 0f00000000, %f2844, %p491;
	mul.rn.f32 	%f3964, %f3964, %f2845;
	bra.uni 	$L__BB3_537;
$L__BB3_526:
	mul.rn.f32 	%f2803, %f285, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f2804, %f2803;
	add.rn.f32 	%f2805, %f2804, 0f3F800000;
	mov.f32 	%f2806, 0f3F800000;
	rcp.approx.ftz.f32 	%f2807, %f2805;
	mov.f32 	%f2808, 0fC0000000;
	fma.rn.f32 	%f2809, %f2807, %f2808, %f2806;
	setp.ge.f32 	%p488, %f285, 0f41102CB4;
	selp.f32 	%f2810, 0f3F800000, %f2809, %p488;
	mov.b32 	%r975, %f2810;
	mov.b32 	%r976, %f3964;
	and.b32  	%r977, %r976, -2147483648;
	or.b32  	%r978, %r977, %r975;
	mov.b32 	%f3964, %r978;
$L__BB3_537:
	and.b32  	%r990, %r1265, -65536;
	mov.b32 	%f2957, %r990;
	add.rn.f32 	%f2958, %f3950, %f2957;
	selp.f32 	%f3965, %f3950, %f2958, %p294;
	@%p306 bra 	$L__BB3_544;
	setp.gt.s32 	%p508, %r350, 2;
	@%p508 bra 	$L__BB3_541;
	bra.uni 	$L__BB3_539;
$L__BB3_541:
	setp.eq.s32 	%p509, %r350, 3;
	@%p509 bra 	$L__BB3_558;
	setp.eq.s32 	%p510, %r350, 4;
	@%p510 bra 	$L__BB3_557;
	setp.eq.s32 	%p511, %r350, 5;
	@%p511 bra 	$L__BB3_556;
	bra.uni 	$L__BB3_562;
$L__BB3_556:
	neg.f32 	%f3002, %f3965;
	mov.f32 	%f3003, 0f3F000000;
	mov.f32 	%f3004, 0f3BBB989D;
	fma.rn.f32 	%f3005, %f3002, %f3004, %f3003;
	mov.f32 	%f3006, 0f3FB8AA3B;
	mov.f32 	%f3007, 0f437C0000;
	cvt.sat.f32.f32 	%f3008, %f3005;
	mov.f32 	%f3009, 0f4B400001;
	fma.rm.f32 	%f3010, %f3008, %f3007, %f3009;
	add.rn.f32 	%f3011, %f3010, 0fCB40007F;
	neg.f32 	%f3012, %f3011;
	fma.rn.f32 	%f3013, %f3002, %f3006, %f3012;
	mov.f32 	%f3014, 0f32A57060;
	fma.rn.f32 	%f3015, %f3002, %f3014, %f3013;
	mov.b32 	%r997, %f3010;
	shl.b32 	%r998, %r997, 23;
	mov.b32 	%f3016, %r998;
	ex2.approx.ftz.f32 	%f3017, %f3015;
	mul.rn.f32 	%f3018, %f3017, %f3016;
	add.rn.f32 	%f3019, %f3018, 0f3F800000;
	rcp.rn.f32 	%f3020, %f3019;
	mul.rn.f32 	%f3965, %f3965, %f3020;
	bra.uni 	$L__BB3_562;
$L__BB3_544:
	setp.gt.s32 	%p502, %r350, 7;
	@%p502 bra 	$L__BB3_547;
	bra.uni 	$L__BB3_545;
$L__BB3_547:
	setp.eq.s32 	%p503, %r350, 8;
	@%p503 bra 	$L__BB3_553;
	setp.eq.s32 	%p504, %r350, 10;
	@%p504 bra 	$L__BB3_561;
	setp.ne.s32 	%p505, %r350, 9;
	@%p505 bra 	$L__BB3_562;
	abs.f32 	%f299, %f3965;
	setp.ltu.f32 	%p514, %f299, 0f3F19999A;
	@%p514 bra 	$L__BB3_552;
	bra.uni 	$L__BB3_551;
$L__BB3_552:
	mul.rn.f32 	%f2967, %f3965, %f3965;
	mov.f32 	%f2968, 0fBD563CAE;
	mov.f32 	%f2969, 0f3C80F082;
	fma.rn.f32 	%f2970, %f2969, %f2967, %f2968;
	mov.f32 	%f2971, 0f3E085941;
	fma.rn.f32 	%f2972, %f2970, %f2967, %f2971;
	mov.f32 	%f2973, 0fBEAAA9ED;
	fma.rn.f32 	%f2974, %f2972, %f2967, %f2973;
	mov.f32 	%f2975, 0f00000000;
	fma.rn.f32 	%f2976, %f2974, %f2967, %f2975;
	fma.rn.f32 	%f3965, %f2976, %f3965, %f3965;
	bra.uni 	$L__BB3_562;
$L__BB3_539:
	setp.eq.s32 	%p512, %r350, 1;
	@%p512 bra 	$L__BB3_560;
	setp.eq.s32 	%p513, %r350, 2;
	@%p513 bra 	$L__BB3_559;
	bra.uni 	$L__BB3_562;
$L__BB3_559:
	setp.lt.f32 	%p523, %f3965, 0f00000000;
	setp.gt.f32 	%p524, %f3965, 0f40C00000;
	selp.f32 	%f3111, 0f40C00000, %f3965, %p524;
	selp.f32 	%f3965, 0f00000000, %f3111, %p523;
	bra.uni 	$L__BB3_562;
$L__BB3_545:
	setp.eq.s32 	%p506, %r350, 6;
	@%p506 bra 	$L__BB3_555;
	setp.eq.s32 	%p507, %r350, 7;
	@%p507 bra 	$L__BB3_554;
	bra.uni 	$L__BB3_562;
$L__BB3_554:
	add.rn.f32 	%f2995, %f3965, 0f40400000;
	setp.lt.f32 	%p516, %f2995, 0f00000000;
	setp.gt.f32 	%p517, %f2995, 0f40C00000;
	selp.f32 	%f2996, 0f40C00000, %f2995, %p517;
	div.rn.f32 	%f2997, %f2996, 0f40C00000;
	selp.f32 	%f3965, 0f00000000, %f2997, %p516;
	bra.uni 	$L__BB3_562;
$L__BB3_558:
	mul.rn.f32 	%f3044, %f3965, 0fBF3504F3;
	abs.f32 	%f3045, %f3044;
	add.rn.f32 	%f3046, %f3045, 0fC0800000;
	mov.f32 	%f3047, 0fC0800000;
	add.rn.f32 	%f3048, %f3045, 0f40800000;
	rcp.approx.ftz.f32 	%f3049, %f3048;
	mul.rn.f32 	%f3050, %f3046, %f3049;
	add.rn.f32 	%f3051, %f3050, 0f3F800000;
	mov.f32 	%f3052, 0f3F800000;
	fma.rn.f32 	%f3053, %f3047, %f3051, %f3045;
	neg.f32 	%f3054, %f3050;
	fma.rn.f32 	%f3055, %f3054, %f3045, %f3053;
	fma.rn.f32 	%f3056, %f3049, %f3055, %f3050;
	mov.f32 	%f3057, 0f3BE6E05B;
	mov.f32 	%f3058, 0f3A69A091;
	fma.rn.f32 	%f3059, %f3058, %f3056, %f3057;
	mov.f32 	%f3060, 0fBC81FB4B;
	fma.rn.f32 	%f3061, %f3059, %f3056, %f3060;
	mov.f32 	%f3062, 0f3D15373B;
	fma.rn.f32 	%f3063, %f3061, %f3056, %f3062;
	mov.f32 	%f3064, 0fBD887C5A;
	fma.rn.f32 	%f3065, %f3063, %f3056, %f3064;
	mov.f32 	%f3066, 0f3DC021D5;
	fma.rn.f32 	%f3067, %f3065, %f3056, %f3066;
	mov.f32 	%f3068, 0fBDCED424;
	fma.rn.f32 	%f3069, %f3067, %f3056, %f3068;
	mov.f32 	%f3070, 0f3D8B74DE;
	fma.rn.f32 	%f3071, %f3069, %f3056, %f3070;
	mov.f32 	%f3072, 0f3C7BF170;
	fma.rn.f32 	%f3073, %f3071, %f3056, %f3072;
	mov.f32 	%f3074, 0fBE0EF8D4;
	fma.rn.f32 	%f3075, %f3073, %f3056, %f3074;
	mov.f32 	%f3076, 0f3F9DD2C9;
	fma.rn.f32 	%f3077, %f3075, %f3056, %f3076;
	mov.f32 	%f3078, 0f40000000;
	fma.rn.f32 	%f3079, %f3078, %f3045, %f3052;
	rcp.approx.ftz.f32 	%f3080, %f3079;
	mul.rn.f32 	%f3081, %f3077, %f3080;
	mul.rn.f32 	%f3082, %f3081, 0fC0000000;
	fma.rn.f32 	%f3083, %f3045, %f3082, %f3077;
	sub.rn.f32 	%f3084, %f3083, %f3081;
	fma.rn.f32 	%f3085, %f3084, %f3080, %f3081;
	mul.rn.f32 	%f3086, %f3045, %f3045;
	neg.f32 	%f3087, %f3086;
	mov.f32 	%f3088, 0f3FB8AA3B;
	mul.rn.f32 	%f3089, %f3087, %f3088;
	cvt.rzi.f32.f32 	%f3090, %f3089;
	abs.f32 	%f3091, %f3090;
	setp.gt.f32 	%p520, %f3091, 0f42FC0000;
	mov.b32 	%r1001, %f3090;
	and.b32  	%r1002, %r1001, -2147483648;
	or.b32  	%r1003, %r1002, 1123811328;
	mov.b32 	%f3092, %r1003;
	selp.f32 	%f3093, %f3092, %f3090, %p520;
	mov.f32 	%f3094, 0fBF317218;
	fma.rn.f32 	%f3095, %f3093, %f3094, %f3087;
	mov.f32 	%f3096, 0f3102E308;
	fma.rn.f32 	%f3097, %f3093, %f3096, %f3095;
	mul.rn.f32 	%f3098, %f3097, 0f3FB8AA3B;
	add.rn.f32 	%f3099, %f3093, 0f4B40007F;
	mov.b32 	%r1004, %f3099;
	shl.b32 	%r1005, %r1004, 23;
	mov.b32 	%f3100, %r1005;
	ex2.approx.ftz.f32 	%f3101, %f3098;
	mul.rn.f32 	%f3102, %f3101, %f3100;
	neg.f32 	%f3103, %f3045;
	fma.rn.f32 	%f3104, %f3103, %f3045, %f3086;
	fma.rn.f32 	%f3105, %f3102, %f3104, %f3102;
	mul.rn.f32 	%f3106, %f3085, %f3105;
	setp.gt.f32 	%p521, %f3045, 0f4120E148;
	selp.f32 	%f3107, 0f00000000, %f3106, %p521;
	setp.lt.f32 	%p522, %f3044, 0f00000000;
	sub.rn.f32 	%f3108, %f3078, %f3107;
	selp.f32 	%f3109, %f3108, %f3107, %p522;
	mul.rn.f32 	%f3110, %f3109, 0f3F000000;
	mul.rn.f32 	%f3965, %f3965, %f3110;
	bra.uni 	$L__BB3_562;
$L__BB3_557:
	mul.rn.f32 	%f3021, %f3965, 0f3D372713;
	mul.rn.f32 	%f3022, %f3965, %f3021;
	mul.rn.f32 	%f3023, %f3965, %f3022;
	add.rn.f32 	%f3024, %f3965, %f3023;
	mul.rn.f32 	%f3025, %f3024, 0fBFCC422A;
	mov.f32 	%f3026, 0f3F000000;
	mov.f32 	%f3027, 0f3BBB989D;
	fma.rn.f32 	%f3028, %f3025, %f3027, %f3026;
	mov.f32 	%f3029, 0f3FB8AA3B;
	mov.f32 	%f3030, 0f437C0000;
	cvt.sat.f32.f32 	%f3031, %f3028;
	mov.f32 	%f3032, 0f4B400001;
	fma.rm.f32 	%f3033, %f3031, %f3030, %f3032;
	add.rn.f32 	%f3034, %f3033, 0fCB40007F;
	neg.f32 	%f3035, %f3034;
	fma.rn.f32 	%f3036, %f3025, %f3029, %f3035;
	mov.f32 	%f3037, 0f32A57060;
	fma.rn.f32 	%f3038, %f3025, %f3037, %f3036;
	mov.b32 	%r999, %f3033;
	shl.b32 	%r1000, %r999, 23;
	mov.b32 	%f3039, %r1000;
	ex2.approx.ftz.f32 	%f3040, %f3038;
	mul.rn.f32 	%f3041, %f3040, %f3039;
	add.rn.f32 	%f3042, %f3041, 0f3F800000;
	rcp.rn.f32 	%f3043, %f3042;
	mul.rn.f32 	%f3965, %f3965, %f3043;
	bra.uni 	$L__BB3_562;
$L__BB3_553:
	neg.f32 	%f2977, %f3965;
	mov.f32 	%f2978, 0f3F000000;
	mov.f32 	%f2979, 0f3BBB989D;
	fma.rn.f32 	%f2980, %f2977, %f2979, %f2978;
	mov.f32 	%f2981, 0f3FB8AA3B;
	mov.f32 	%f2982, 0f437C0000;
	cvt.sat.f32.f32 	%f2983, %f2980;
	mov.f32 	%f2984, 0f4B400001;
	fma.rm.f32 	%f2985, %f2983, %f2982, %f2984;
	add.rn.f32 	%f2986, %f2985, 0fCB40007F;
	neg.f32 	%f2987, %f2986;
	fma.rn.f32 	%f2988, %f2977, %f2981, %f2987;
	mov.f32 	%f2989, 0f32A57060;
	fma.rn.f32 	%f2990, %f2977, %f2989, %f2988;
	mov.b32 	%r995, %f2985;
	shl.b32 	%r996, %r995, 23;
	mov.b32 	%f2991, %r996;
	ex2.approx.ftz.f32 	%f2992, %f2990;
	mul.rn.f32 	%f2993, %f2992, %f2991;
	add.rn.f32 	%f2994, %f2993, 0f3F800000;
	rcp.rn.f32 	%f3965, %f2994;
	bra.uni 	$L__BB3_562;
$L__BB3_561:
	setp.gt.f32 	%p526, %f3965, 0f00000000;
	mul.rn.f32 	%f3112, %f3965, %f1;
	selp.f32 	%f3965, %f3965, %f3112, %p526;
	bra.uni 	$L__BB3_562;
$L__BB3_560:
	setp.lt.f32 	%p525, %f3965, 0f00000000;
	selp.f32 	%f3965, 0f00000000, %f3965, %p525;
	bra.uni 	$L__BB3_562;
$L__BB3_555:
	add.rn.f32 	%f2998, %f3965, 0f40400000;
	setp.lt.f32 	%p518, %f2998, 0f00000000;
	setp.gt.f32 	%p519, %f2998, 0f40C00000;
	selp.f32 	%f2999, 0f40C00000, %f2998, %p519;
	div.rn.f32 	%f3000, %f2999, 0f40C00000;
	selp.f32 	%f3001, 0f00000000, %f3000, %p518;
	mul.rn.f32 	%f3965, %f3965, %f3001;
	bra.uni 	$L__BB3_562;
$L__BB3_551:
	mul.rn.f32 	%f2959, %f299, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f2960, %f2959;
	add.rn.f32 	%f2961, %f2960, 0f3F800000;
	mov.f32 	%f2962, 0f3F800000;
	rcp.approx.ftz.f32 	%f2963, %f2961;
	mov.f32 	%f2964, 0fC0000000;
	fma.rn.f32 	%f2965, %f2963, %f2964, %f2962;
	setp.ge.f32 	%p515, %f299, 0f41102CB4;
	selp.f32 	%f2966, 0f3F800000, %f2965, %p515;
	mov.b32 	%r991, %f2966;
	mov.b32 	%r992, %f3965;
	and.b32  	%r993, %r992, -2147483648;
	or.b32  	%r994, %r993, %r991;
	mov.b32 	%f3965, %r994;
$L__BB3_562:
	mov.b32 	%r1006, %f3964;
	shr.u32 	%r1007, %r1006, 16;
	and.b32  	%r1008, %r1006, 2147483647;
	mov.b32 	%r1009, %f3965;
	shr.u32 	%r1010, %r1009, 16;
	and.b32  	%r1011, %r1010, 32768;
	and.b32  	%r1012, %r1009, 2147483647;
	setp.gt.u32 	%p527, %r1012, 2139095040;
	and.b32  	%r1013, %r1010, 1;
	add.s32 	%r1014, %r1012, %r1013;
	add.s32 	%r1015, %r1014, 32767;
	shr.u32 	%r1016, %r1015, 16;
	selp.b32 	%r1017, 32704, %r1016, %p527;
	or.b32  	%r1018, %r1017, %r1011;
	shl.b32 	%r1019, %r1018, 16;
	and.b32  	%r1020, %r1007, 1;
	add.s32 	%r1021, %r1008, %r1020;
	add.s32 	%r1022, %r1021, 32767;
	shr.u32 	%r1023, %r1022, 16;
	setp.gt.u32 	%p528, %r1008, 2139095040;
	selp.b32 	%r1024, 32704, %r1023, %p528;
	and.b32  	%r1025, %r1007, 32768;
	or.b32  	%r1026, %r1024, %r1025;
	or.b32  	%r1027, %r1026, %r1019;
	st.v4.u32 	[%rd171], {%r266, %r267, %r268, %r1027};
	bra.uni 	$L__BB3_683;
$L__BB3_596:
	mul.rn.f32 	%f3132, %f316, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f3133, %f3132;
	add.rn.f32 	%f3134, %f3133, 0f3F800000;
	mov.f32 	%f3135, 0f3F800000;
	rcp.approx.ftz.f32 	%f3136, %f3134;
	mov.f32 	%f3137, 0fC0000000;
	fma.rn.f32 	%f3138, %f3136, %f3137, %f3135;
	setp.ge.f32 	%p550, %f316, 0f41102CB4;
	selp.f32 	%f3139, 0f3F800000, %f3138, %p550;
	mov.b32 	%r1056, %f3139;
	mov.b32 	%r1057, %f3966;
	and.b32  	%r1058, %r1057, -2147483648;
	or.b32  	%r1059, %r1058, %r1056;
	mov.b32 	%f3966, %r1059;
$L__BB3_607:
	mov.b32 	%f3286, %r1298;
	add.rn.f32 	%f3287, %f312, %f3286;
	selp.f32 	%f3967, %f312, %f3287, %p529;
	@%p536 bra 	$L__BB3_614;
	setp.gt.s32 	%p570, %r350, 2;
	@%p570 bra 	$L__BB3_611;
	bra.uni 	$L__BB3_609;
$L__BB3_611:
	setp.eq.s32 	%p571, %r350, 3;
	@%p571 bra 	$L__BB3_628;
	setp.eq.s32 	%p572, %r350, 4;
	@%p572 bra 	$L__BB3_627;
	setp.eq.s32 	%p573, %r350, 5;
	@%p573 bra 	$L__BB3_626;
	bra.uni 	$L__BB3_632;
$L__BB3_626:
	neg.f32 	%f3331, %f3967;
	mov.f32 	%f3332, 0f3F000000;
	mov.f32 	%f3333, 0f3BBB989D;
	fma.rn.f32 	%f3334, %f3331, %f3333, %f3332;
	mov.f32 	%f3335, 0f3FB8AA3B;
	mov.f32 	%f3336, 0f437C0000;
	cvt.sat.f32.f32 	%f3337, %f3334;
	mov.f32 	%f3338, 0f4B400001;
	fma.rm.f32 	%f3339, %f3337, %f3336, %f3338;
	add.rn.f32 	%f3340, %f3339, 0fCB40007F;
	neg.f32 	%f3341, %f3340;
	fma.rn.f32 	%f3342, %f3331, %f3335, %f3341;
	mov.f32 	%f3343, 0f32A57060;
	fma.rn.f32 	%f3344, %f3331, %f3343, %f3342;
	mov.b32 	%r1077, %f3339;
	shl.b32 	%r1078, %r1077, 23;
	mov.b32 	%f3345, %r1078;
	ex2.approx.ftz.f32 	%f3346, %f3344;
	mul.rn.f32 	%f3347, %f3346, %f3345;
	add.rn.f32 	%f3348, %f3347, 0f3F800000;
	rcp.rn.f32 	%f3349, %f3348;
	mul.rn.f32 	%f3967, %f3967, %f3349;
	bra.uni 	$L__BB3_632;
$L__BB3_614:
	setp.gt.s32 	%p564, %r350, 7;
	@%p564 bra 	$L__BB3_617;
	bra.uni 	$L__BB3_615;
$L__BB3_617:
	setp.eq.s32 	%p565, %r350, 8;
	@%p565 bra 	$L__BB3_623;
	setp.eq.s32 	%p566, %r350, 10;
	@%p566 bra 	$L__BB3_631;
	setp.ne.s32 	%p567, %r350, 9;
	@%p567 bra 	$L__BB3_632;
	abs.f32 	%f330, %f3967;
	setp.ltu.f32 	%p576, %f330, 0f3F19999A;
	@%p576 bra 	$L__BB3_622;
	bra.uni 	$L__BB3_621;
$L__BB3_622:
	mul.rn.f32 	%f3296, %f3967, %f3967;
	mov.f32 	%f3297, 0fBD563CAE;
	mov.f32 	%f3298, 0f3C80F082;
	fma.rn.f32 	%f3299, %f3298, %f3296, %f3297;
	mov.f32 	%f3300, 0f3E085941;
	fma.rn.f32 	%f3301, %f3299, %f3296, %f3300;
	mov.f32 	%f3302, 0fBEAAA9ED;
	fma.rn.f32 	%f3303, %f3301, %f3296, %f3302;
	mov.f32 	%f3304, 0f00000000;
	fma.rn.f32 	%f3305, %f3303, %f3296, %f3304;
	fma.rn.f32 	%f3967, %f3305, %f3967, %f3967;
	bra.uni 	$L__BB3_632;
$L__BB3_609:
	setp.eq.s32 	%p574, %r350, 1;
	@%p574 bra 	$L__BB3_630;
	setp.eq.s32 	%p575, %r350, 2;
	@%p575 bra 	$L__BB3_629;
	bra.uni 	$L__BB3_632;
$L__BB3_629:
	setp.lt.f32 	%p585, %f3967, 0f00000000;
	setp.gt.f32 	%p586, %f3967, 0f40C00000;
	selp.f32 	%f3440, 0f40C00000, %f3967, %p586;
	selp.f32 	%f3967, 0f00000000, %f3440, %p585;
	bra.uni 	$L__BB3_632;
$L__BB3_615:
	setp.eq.s32 	%p568, %r350, 6;
	@%p568 bra 	$L__BB3_625;
	setp.eq.s32 	%p569, %r350, 7;
	@%p569 bra 	$L__BB3_624;
	bra.uni 	$L__BB3_632;
$L__BB3_624:
	add.rn.f32 	%f3324, %f3967, 0f40400000;
	setp.lt.f32 	%p578, %f3324, 0f00000000;
	setp.gt.f32 	%p579, %f3324, 0f40C00000;
	selp.f32 	%f3325, 0f40C00000, %f3324, %p579;
	div.rn.f32 	%f3326, %f3325, 0f40C00000;
	selp.f32 	%f3967, 0f00000000, %f3326, %p578;
	bra.uni 	$L__BB3_632;
$L__BB3_628:
	mul.rn.f32 	%f3373, %f3967, 0fBF3504F3;
	abs.f32 	%f3374, %f3373;
	add.rn.f32 	%f3375, %f3374, 0fC0800000;
	mov.f32 	%f3376, 0fC0800000;
	add.rn.f32 	%f3377, %f3374, 0f40800000;
	rcp.approx.ftz.f32 	%f3378, %f3377;
	mul.rn.f32 	%f3379, %f3375, %f3378;
	add.rn.f32 	%f3380, %f3379, 0f3F800000;
	mov.f32 	%f3381, 0f3F800000;
	fma.rn.f32 	%f3382, %f3376, %f3380, %f3374;
	neg.f32 	%f3383, %f3379;
	fma.rn.f32 	%f3384, %f3383, %f3374, %f3382;
	fma.rn.f32 	%f3385, %f3378, %f3384, %f3379;
	mov.f32 	%f3386, 0f3BE6E05B;
	mov.f32 	%f3387, 0f3A69A091;
	fma.rn.f32 	%f3388, %f3387, %f3385, %f3386;
	mov.f32 	%f3389, 0fBC81FB4B;
	fma.rn.f32 	%f3390, %f3388, %f3385, %f3389;
	mov.f32 	%f3391, 0f3D15373B;
	fma.rn.f32 	%f3392, %f3390, %f3385, %f3391;
	mov.f32 	%f3393, 0fBD887C5A;
	fma.rn.f32 	%f3394, %f3392, %f3385, %f3393;
	mov.f32 	%f3395, 0f3DC021D5;
	fma.rn.f32 	%f3396, %f3394, %f3385, %f3395;
	mov.f32 	%f3397, 0fBDCED424;
	fma.rn.f32 	%f3398, %f3396, %f3385, %f3397;
	mov.f32 	%f3399, 0f3D8B74DE;
	fma.rn.f32 	%f3400, %f3398, %f3385, %f3399;
	mov.f32 	%f3401, 0f3C7BF170;
	fma.rn.f32 	%f3402, %f3400, %f3385, %f3401;
	mov.f32 	%f3403, 0fBE0EF8D4;
	fma.rn.f32 	%f3404, %f3402, %f3385, %f3403;
	mov.f32 	%f3405, 0f3F9DD2C9;
	fma.rn.f32 	%f3406, %f3404, %f3385, %f3405;
	mov.f32 	%f3407, 0f40000000;
	fma.rn.f32 	%f3408, %f3407, %f3374, %f3381;
	rcp.approx.ftz.f32 	%f3409, %f3408;
	mul.rn.f32 	%f3410, %f3406, %f3409;
	mul.rn.f32 	%f3411, %f3410, 0fC0000000;
	fma.rn.f32 	%f3412, %f3374, %f3411, %f3406;
	sub.rn.f32 	%f3413, %f3412, %f3410;
	fma.rn.f32 	%f3414, %f3413, %f3409, %f3410;
	mul.rn.f32 	%f3415, %f3374, %f3374;
	neg.f32 	%f3416, %f3415;
	mov.f32 	%f3417, 0f3FB8AA3B;
	mul.rn.f32 	%f3418, %f3416, %f3417;
	cvt.rzi.f32.f32 	%f3419, %f3418;
	abs.f32 	%f3420, %f3419;
	setp.gt.f32 	%p582, %f3420, 0f42FC0000;
	mov.b32 	%r1081, %f3419;
	and.b32  	%r1082, %r1081, -2147483648;
	or.b32  	%r1083, %r1082, 1123811328;
	mov.b32 	%f3421, %r1083;
	selp.f32 	%f3422, %f3421, %f3419, %p582;
	mov.f32 	%f3423, 0fBF317218;
	fma.rn.f32 	%f3424, %f3422, %f3423, %f3416;
	mov.f32 	%f3425, 0f3102E308;
	fma.rn.f32 	%f3426, %f3422, %f3425, %f3424;
	mul.rn.f32 	%f3427, %f3426, 0f3FB8AA3B;
	add.rn.f32 	%f3428, %f3422, 0f4B40007F;
	mov.b32 	%r1084, %f3428;
	shl.b32 	%r1085, %r1084, 23;
	mov.b32 	%f3429, %r1085;
	ex2.approx.ftz.f32 	%f3430, %f3427;
	mul.rn.f32 	%f3431, %f3430, %f3429;
	neg.f32 	%f3432, %f3374;
	fma.rn.f32 	%f3433, %f3432, %f3374, %f3415;
	fma.rn.f32 	%f3434, %f3431, %f3433, %f3431;
	mul.rn.f32 	%f3435, %f3414, %f3434;
	setp.gt.f32 	%p583, %f3374, 0f4120E148;
	selp.f32 	%f3436, 0f00000000, %f3435, %p583;
	setp.lt.f32 	%p584, %f3373, 0f00000000;
	sub.rn.f32 	%f3437, %f3407, %f3436;
	selp.f32 	%f3438, %f3437, %f3436, %p584;
	mul.rn.f32 	%f3439, %f3438, 0f3F000000;
	mul.rn.f32 	%f3967, %f3967, %f3439;
	bra.uni 	$L__BB3_632;
$L__BB3_627:
	mul.rn.f32 	%f3350, %f3967, 0f3D372713;
	mul.rn.f32 	%f3351, %f3967, %f3350;
	mul.rn.f32 	%f3352, %f3967, %f3351;
	add.rn.f32 	%f3353, %f3967, %f3352;
	mul.rn.f32 	%f3354, %f3353, 0fBFCC422A;
	mov.f32 	%f3355, 0f3F000000;
	mov.f32 	%f3356, 0f3BBB989D;
	fma.rn.f32 	%f3357, %f3354, %f3356, %f3355;
	mov.f32 	%f3358, 0f3FB8AA3B;
	mov.f32 	%f3359, 0f437C0000;
	cvt.sat.f32.f32 	%f3360, %f3357;
	mov.f32 	%f3361, 0f4B400001;
	fma.rm.f32 	%f3362, %f3360, %f3359, %f3361;
	add.rn.f32 	%f3363, %f3362, 0fCB40007F;
	neg.f32 	%f3364, %f3363;
	fma.rn.f32 	%f3365, %f3354, %f3358, %f3364;
	mov.f32 	%f3366, 0f32A57060;
	fma.rn.f32 	%f3367, %f3354, %f3366, %f3365;
	mov.b32 	%r1079, %f3362;
	shl.b32 	%r1080, %r1079, 23;
	mov.b32 	%f3368, %r1080;
	ex2.approx.ftz.f32 	%f3369, %f3367;
	mul.rn.f32 	%f3370, %f3369, %f3368;
	add.rn.f32 	%f3371, %f3370, 0f3F800000;
	rcp.rn.f32 	%f3372, %f3371;
	mul.rn.f32 	%f3967, %f3967, %f3372;
	bra.uni 	$L__BB3_632;
$L__BB3_623:
	neg.f32 	%f3306, %f3967;
	mov.f32 	%f3307, 0f3F000000;
	mov.f32 	%f3308, 0f3BBB989D;
	fma.rn.f32 	%f3309, %f3306, %f3308, %f3307;
	mov.f32 	%f3310, 0f3FB8AA3B;
	mov.f32 	%f3311, 0f437C0000;
	cvt.sat.f32.f32 	%f3312, %f3309;
	mov.f32 	%f3313, 0f4B400001;
	fma.rm.f32 	%f3314, %f3312, %f3311, %f3313;
	add.rn.f32 	%f3315, %f3314, 0fCB40007F;
	neg.f32 	%f3316, %f3315;
	fma.rn.f32 	%f3317, %f3306, %f3310, %f3316;
	mov.f32 	%f3318, 0f32A57060;
	fma.rn.f32 	%f3319, %f3306, %f3318, %f3317;
	mov.b32 	%r1075, %f3314;
	shl.b32 	%r1076, %r1075, 23;
	mov.b32 	%f3320, %r1076;
	ex2.approx.ftz.f32 	%f3321, %f3319;
	mul.rn.f32 	%f3322, %f3321, %f3320;
	add.rn.f32 	%f3323, %f3322, 0f3F800000;
	rcp.rn.f32 	%f3967, %f3323;
	bra.uni 	$L__BB3_632;
$L__BB3_631:
	setp.gt.f32 	%p588, %f3967, 0f00000000;
	mul.rn.f32 	%f3441, %f3967, %f1;
	selp.f32 	%f3967, %f3967, %f3441, %p588;
	bra.uni 	$L__BB3_632;
$L__BB3_630:
	setp.lt.f32 	%p587, %f3967, 0f00000000;
	selp.f32 	%f3967, 0f00000000, %f3967, %p587;
	bra.uni 	$L__BB3_632;
$L__BB3_625:
	add.rn.f32 	%f3327, %f3967, 0f40400000;
	setp.lt.f32 	%p580, %f3327, 0f00000000;
	setp.gt.f32 	%p581, %f3327, 0f40C00000;
	selp.f32 	%f3328, 0f40C00000, %f3327, %p581;
	div.rn.f32 	%f3329, %f3328, 0f40C00000;
	selp.f32 	%f3330, 0f00000000, %f3329, %p580;
	mul.rn.f32 	%f3967, %f3967, %f3330;
	bra.uni 	$L__BB3_632;
$L__BB3_621:
	mul.rn.f32 	%f3288, %f330, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f3289, %f3288;
	add.rn.f32 	%f3290, %f3289, 0f3F800000;
	mov.f32 	%f3291, 0f3F800000;
	rcp.approx.ftz.f32 	%f3292, %f3290;
	mov.f32 	%f3293, 0fC0000000;
	fma.rn.f32 	%f3294, %f3292, %f3293, %f3291;
	setp.ge.f32 	%p577, %f330, 0f41102CB4;
	selp.f32 	%f3295, 0f3F800000, %f3294, %p577;
	mov.b32 	%r1071, %f3295;
	mov.b32 	%r1072, %f3967;
	and.b32  	%r1073, %r1072, -2147483648;
	or.b32  	%r1074, %r1073, %r1071;
	mov.b32 	%f3967, %r1074;
$L__BB3_632:
	mov.b32 	%f3442, %r1297;
	add.rn.f32 	%f3443, %f313, %f3442;
	selp.f32 	%f3968, %f313, %f3443, %p529;
	@%p536 bra 	$L__BB3_639;
	setp.gt.s32 	%p597, %r350, 2;
	@%p597 bra 	$L__BB3_636;
	bra.uni 	$L__BB3_634;
$L__BB3_636:
	setp.eq.s32 	%p598, %r350, 3;
	@%p598 bra 	$L__BB3_653;
	setp.eq.s32 	%p599, %r350, 4;
	@%p599 bra 	$L__BB3_652;
	setp.eq.s32 	%p600, %r350, 5;
	@%p600 bra 	$L__BB3_651;
	bra.uni 	$L__BB3_657;
$L__BB3_651:
	neg.f32 	%f3487, %f3968;
	mov.f32 	%f3488, 0f3F000000;
	mov.f32 	%f3489, 0f3BBB989D;
	fma.rn.f32 	%f3490, %f3487, %f3489, %f3488;
	mov.f32 	%f3491, 0f3FB8AA3B;
	mov.f32 	%f3492, 0f437C0000;
	cvt.sat.f32.f32 	%f3493, %f3490;
	mov.f32 	%f3494, 0f4B400001;
	fma.rm.f32 	%f3495, %f3493, %f3492, %f3494;
	add.rn.f32 	%f3496, %f3495, 0fCB40007F;
	neg.f32 	%f3497, %f3496;
	fma.rn.f32 	%f3498, %f3487, %f3491, %f3497;
	mov.f32 	%f3499, 0f32A57060;
	fma.rn.f32 	%f3500, %f3487, %f3499, %f3498;
	mov.b32 	%r1092, %f3495;
	shl.b32 	%r1093, %r1092, 23;
	mov.b32 	%f3501, %r1093;
	ex2.approx.ftz.f32 	%f3502, %f3500;
	mul.rn.f32 	%f3503, %f3502, %f3501;
	add.rn.f32 	%f3504, %f3503, 0f3F800000;
	rcp.rn.f32 	%f3505, %f3504;
	mul.rn.f32 	%f3968, %f3968, %f3505;
	bra.uni 	$L__BB3_657;
$L__BB3_639:
	setp.gt.s32 	%p591, %r350, 7;
	@%p591 bra 	$L__BB3_642;
	bra.uni 	$L__BB3_640;
$L__BB3_642:
	setp.eq.s32 	%p592, %r350, 8;
	@%p592 bra 	$L__BB3_648;
	setp.eq.s32 	%p593, %r350, 10;
	@%p593 bra 	$L__BB3_656;
	setp.ne.s32 	%p594, %r350, 9;
	@%p594 bra 	$L__BB3_657;
	abs.f32 	%f344, %f3968;
	setp.ltu.f32 	%p603, %f344, 0f3F19999A;
	@%p603 bra 	$L__BB3_647;
	bra.uni 	$L__BB3_646;
$L__BB3_647:
	mul.rn.f32 	%f3452, %f3968, %f3968;
	mov.f32 	%f3453, 0fBD563CAE;
	mov.f32 	%f3454, 0f3C80F082;
	fma.rn.f32 	%f3455, %f3454, %f3452, %f3453;
	mov.f32 	%f3456, 0f3E085941;
	fma.rn.f32 	%f3457, %f3455, %f3452, %f3456;
	mov.f32 	%f3458, 0fBEAAA9ED;
	fma.rn.f32 	%f3459, %f3457, %f3452, %f3458;
	mov.f32 	%f3460, 0f00000000;
	fma.rn.f32 	%f3461, %f3459, %f3452, %f3460;
	fma.rn.f32 	%f3968, %f3461, %f3968, %f3968;
	bra.uni 	$L__BB3_657;
$L__BB3_634:
	setp.eq.s32 	%p601, %r350, 1;
	@%p601 bra 	$L__BB3_655;
	setp.eq.s32 	%p602, %r350, 2;
	@%p602 bra 	$L__BB3_654;
	bra.uni 	$L__BB3_657;
$L__BB3_654:
	setp.lt.f32 	%p612, %f3968, 0f00000000;
	setp.gt.f32 	%p613, %f3968, 0f40C00000;
	selp.f32 	%f3596, 0f40C00000, %f3968, %p613;
	selp.f32 	%f3968, 0f00000000, %f3596, %p612;
	bra.uni 	$L__BB3_657;
$L__BB3_640:
	setp.eq.s32 	%p595, %r350, 6;
	@%p595 bra 	$L__BB3_650;
	setp.eq.s32 	%p596, %r350, 7;
	@%p596 bra 	$L__BB3_649;
	bra.uni 	$L__BB3_657;
$L__BB3_649:
	add.rn.f32 	%f3480, %f3968, 0f40400000;
	setp.lt.f32 	%p605, %f3480, 0f00000000;
	setp.gt.f32 	%p606, %f3480, 0f40C00000;
	selp.f32 	%f3481, 0f40C00000, %f3480, %p606;
	div.rn.f32 	%f3482, %f3481, 0f40C00000;
	selp.f32 	%f3968, 0f00000000, %f3482, %p605;
	bra.uni 	$L__BB3_657;
$L__BB3_653:
	mul.rn.f32 	%f3529, %f3968, 0fBF3504F3;
	abs.f32 	%f3530, %f3529;
	add.rn.f32 	%f3531, %f3530, 0fC0800000;
	mov.f32 	%f3532, 0fC0800000;
	add.rn.f32 	%f3533, %f3530, 0f40800000;
	rcp.approx.ftz.f32 	%f3534, %f3533;
	mul.rn.f32 	%f3535, %f3531, %f3534;
	add.rn.f32 	%f3536, %f3535, 0f3F800000;
	mov.f32 	%f3537, 0f3F800000;
	fma.rn.f32 	%f3538, %f3532, %f3536, %f3530;
	neg.f32 	%f3539, %f3535;
	fma.rn.f32 	%f3540, %f3539, %f3530, %f3538;
	fma.rn.f32 	%f3541, %f3534, %f3540, %f3535;
	mov.f32 	%f3542, 0f3BE6E05B;
	mov.f32 	%f3543, 0f3A69A091;
	fma.rn.f32 	%f3544, %f3543, %f3541, %f3542;
	mov.f32 	%f3545, 0fBC81FB4B;
	fma.rn.f32 	%f3546, %f3544, %f3541, %f3545;
	mov.f32 	%f3547, 0f3D15373B;
	fma.rn.f32 	%f3548, %f3546, %f3541, %f3547;
	mov.f32 	%f3549, 0fBD887C5A;
	fma.rn.f32 	%f3550, %f3548, %f3541, %f3549;
	mov.f32 	%f3551, 0f3DC021D5;
	fma.rn.f32 	%f3552, %f3550, %f3541, %f3551;
	mov.f32 	%f3553, 0fBDCED424;
	fma.rn.f32 	%f3554, %f3552, %f3541, %f3553;
	mov.f32 	%f3555, 0f3D8B74DE;
	fma.rn.f32 	%f3556, %f3554, %f3541, %f3555;
	mov.f32 	%f3557, 0f3C7BF170;
	fma.rn.f32 	%f3558, %f3556, %f3541, %f3557;
	mov.f32 	%f3559, 0fBE0EF8D4;
	fma.rn.f32 	%f3560, %f3558, %f3541, %f3559;
	mov.f32 	%f3561, 0f3F9DD2C9;
	fma.rn.f32 	%f3562, %f3560, %f3541, %f3561;
	mov.f32 	%f3563, 0f40000000;
	fma.rn.f32 	%f3564, %f3563, %f3530, %f3537;
	rcp.approx.ftz.f32 	%f3565, %f3564;
	mul.rn.f32 	%f3566, %f3562, %f3565;
	mul.rn.f32 	%f3567, %f3566, 0fC0000000;
	fma.rn.f32 	%f3568, %f3530, %f3567, %f3562;
	sub.rn.f32 	%f3569, %f3568, %f3566;
	fma.rn.f32 	%f3570, %f3569, %f3565, %f3566;
	mul.rn.f32 	%f3571, %f3530, %f3530;
	neg.f32 	%f3572, %f3571;
	mov.f32 	%f3573, 0f3FB8AA3B;
	mul.rn.f32 	%f3574, %f3572, %f3573;
	cvt.rzi.f32.f32 	%f3575, %f3574;
	abs.f32 	%f3576, %f3575;
	setp.gt.f32 	%p609, %f3576, 0f42FC0000;
	mov.b32 	%r1096, %f3575;
	and.b32  	%r1097, %r1096, -2147483648;
	or.b32  	%r1098, %r1097, 1123811328;
	mov.b32 	%f3577, %r1098;
	selp.f32 	%f3578, %f3577, %f3575, %p609;
	mov.f32 	%f3579, 0fBF317218;
	fma.rn.f32 	%f3580, %f3578, %f3579, %f3572;
	mov.f32 	%f3581, 0f3102E308;
	fma.rn.f32 	%f3582, %f3578, %f3581, %f3580;
	mul.rn.f32 	%f3583, %f3582, 0f3FB8AA3B;
	add.rn.f32 	%f3584, %f3578, 0f4B40007F;
	mov.b32 	%r1099, %f3584;
	shl.b32 	%r1100, %r1099, 23;
	mov.b32 	%f3585, %r1100;
	ex2.approx.ftz.f32 	%f3586, %f3583;
	mul.rn.f32 	%f3587, %f3586, %f3585;
	neg.f32 	%f3588, %f3530;
	fma.rn.f32 	%f3589, %f3588, %f3530, %f3571;
	fma.rn.f32 	%f3590, %f3587, %f3589, %f3587;
	mul.rn.f32 	%f3591, %f3570, %f3590;
	setp.gt.f32 	%p610, %f3530, 0f4120E148;
	selp.f32 	%f3592, 0f00000000, %f3591, %p610;
	setp.lt.f32 	%p611, %f3529, 0f00000000;
	sub.rn.f32 	%f3593, %f3563, %f3592;
	selp.f32 	%f3594, %f3593, %f3592, %p611;
	mul.rn.f32 	%f3595, %f3594, 0f3F000000;
	mul.rn.f32 	%f3968, %f3968, %f3595;
	bra.uni 	$L__BB3_657;
$L__BB3_652:
	mul.rn.f32 	%f3506, %f3968, 0f3D372713;
	mul.rn.f32 	%f3507, %f3968, %f3506;
	mul.rn.f32 	%f3508, %f3968, %f3507;
	add.rn.f32 	%f3509, %f3968, %f3508;
	mul.rn.f32 	%f3510, %f3509, 0fBFCC422A;
	mov.f32 	%f3511, 0f3F000000;
	mov.f32 	%f3512, 0f3BBB989D;
	fma.rn.f32 	%f3513, %f3510, %f3512, %f3511;
	mov.f32 	%f3514, 0f3FB8AA3B;
	mov.f32 	%f3515, 0f437C0000;
	cvt.sat.f32.f32 	%f3516, %f3513;
	mov.f32 	%f3517, 0f4B400001;
	fma.rm.f32 	%f3518, %f3516, %f3515, %f3517;
	add.rn.f32 	%f3519, %f3518, 0fCB40007F;
	neg.f32 	%f3520, %f3519;
	fma.rn.f32 	%f3521, %f3510, %f3514, %f3520;
	mov.f32 	%f3522, 0f32A57060;
	fma.rn.f32 	%f3523, %f3510, %f3522, %f3521;
	mov.b32 	%r1094, %f3518;
	shl.b32 	%r1095, %r1094, 23;
	mov.b32 	%f3524, %r1095;
	ex2.approx.ftz.f32 	%f3525, %f3523;
	mul.rn.f32 	%f3526, %f3525, %f3524;
	add.rn.f32 	%f3527, %f3526, 0f3F800000;
	rcp.rn.f32 	%f3528, %f3527;
	mul.rn.f32 	%f3968, %f3968, %f3528;
	bra.uni 	$L__BB3_657;
$L__BB3_648:
	neg.f32 	%f3462, %f3968;
	mov.f32 	%f3463, 0f3F000000;
	mov.f32 	%f3464, 0f3BBB989D;
	fma.rn.f32 	%f3465, %f3462, %f3464, %f3463;
	mov.f32 	%f3466, 0f3FB8AA3B;
	mov.f32 	%f3467, 0f437C0000;
	cvt.sat.f32.f32 	%f3468, %f3465;
	mov.f32 	%f3469, 0f4B400001;
	fma.rm.f32 	%f3470, %f3468, %f3467, %f3469;
	add.rn.f32 	%f3471, %f3470, 0fCB40007F;
	neg.f32 	%f3472, %f3471;
	fma.rn.f32 	%f3473, %f3462, %f3466, %f3472;
	mov.f32 	%f3474, 0f32A57060;
	fma.rn.f32 	%f3475, %f3462, %f3474, %f3473;
	mov.b32 	%r1090, %f3470;
	shl.b32 	%r1091, %r1090, 23;
	mov.b32 	%f3476, %r1091;
	ex2.approx.ftz.f32 	%f3477, %f3475;
	mul.rn.f32 	%f3478, %f3477, %f3476;
	add.rn.f32 	%f3479, %f3478, 0f3F800000;
	rcp.rn.f32 	%f3968, %f3479;
	bra.uni 	$L__BB3_657;
$L__BB3_656:
	setp.gt.f32 	%p615, %f3968, 0f00000000;
	mul.rn.f32 	%f3597, %f3968, %f1;
	selp.f32 	%f3968, %f3968, %f3597, %p615;
	bra.uni 	$L__BB3_657;
$L__BB3_655:
	setp.lt.f32 	%p614, %f3968, 0f00000000;
	selp.f32 	%f3968, 0f00000000, %f3968, %p614;
	bra.uni 	$L__BB3_657;
$L__BB3_650:
	add.rn.f32 	%f3483, %f3968, 0f40400000;
	setp.lt.f32 	%p607, %f3483, 0f00000000;
	setp.gt.f32 	%p608, %f3483, 0f40C00000;
	selp.f32 	%f3484, 0f40C00000, %f3483, %p608;
	div.rn.f32 	%f3485, %f3484, 0f40C00000;
	selp.f32 	%f3486, 0f00000000, %f3485, %p607;
	mul.rn.f32 	%f3968, %f3968, %f3486;
	bra.uni 	$L__BB3_657;
$L__BB3_646:
	mul.rn.f32 	%f3444, %f344, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f3445, %f3444;
	add.rn.f32 	%f3446, %f3445, 0f3F800000;
	mov.f32 	%f3447, 0f3F800000;
	rcp.approx.ftz.f32 	%f3448, %f3446;
	mov.f32 	%f3449, 0fC0000000;
	fma.rn.f32 	%f3450, %f3448, %f3449, %f3447;
	setp.ge.f32 	%p604, %f344, 0f41102CB4;
	selp.f32 	%f3451, 0f3F800000, %f3450, %p604;
	mov.b32 	%r1086, %f3451;
	mov.b32 	%r1087, %f3968;
	and.b32  	%r1088, %r1087, -2147483648;
	or.b32  	%r1089, %r1088, %r1086;
	mov.b32 	%f3968, %r1089;
$L__BB3_657:
	mov.b32 	%f3598, %r1296;
	add.rn.f32 	%f3599, %f314, %f3598;
	selp.f32 	%f3969, %f314, %f3599, %p529;
	@%p536 bra 	$L__BB3_664;
	setp.gt.s32 	%p624, %r350, 2;
	@%p624 bra 	$L__BB3_661;
	bra.uni 	$L__BB3_659;
$L__BB3_661:
	setp.eq.s32 	%p625, %r350, 3;
	@%p625 bra 	$L__BB3_678;
	setp.eq.s32 	%p626, %r350, 4;
	@%p626 bra 	$L__BB3_677;
	setp.eq.s32 	%p627, %r350, 5;
	@%p627 bra 	$L__BB3_676;
	bra.uni 	$L__BB3_682;
$L__BB3_676:
	neg.f32 	%f3643, %f3969;
	mov.f32 	%f3644, 0f3F000000;
	mov.f32 	%f3645, 0f3BBB989D;
	fma.rn.f32 	%f3646, %f3643, %f3645, %f3644;
	mov.f32 	%f3647, 0f3FB8AA3B;
	mov.f32 	%f3648, 0f437C0000;
	cvt.sat.f32.f32 	%f3649, %f3646;
	mov.f32 	%f3650, 0f4B400001;
	fma.rm.f32 	%f3651, %f3649, %f3648, %f3650;
	add.rn.f32 	%f3652, %f3651, 0fCB40007F;
	neg.f32 	%f3653, %f3652;
	fma.rn.f32 	%f3654, %f3643, %f3647, %f3653;
	mov.f32 	%f3655, 0f32A57060;
	fma.rn.f32 	%f3656, %f3643, %f3655, %f3654;
	mov.b32 	%r1107, %f3651;
	shl.b32 	%r1108, %r1107, 23;
	mov.b32 	%f3657, %r1108;
	ex2.approx.ftz.f32 	%f3658, %f3656;
	mul.rn.f32 	%f3659, %f3658, %f3657;
	add.rn.f32 	%f3660, %f3659, 0f3F800000;
	rcp.rn.f32 	%f3661, %f3660;
	mul.rn.f32 	%f3969, %f3969, %f3661;
	bra.uni 	$L__BB3_682;
$L__BB3_664:
	setp.gt.s32 	%p618, %r350, 7;
	@%p618 bra 	$L__BB3_667;
	bra.uni 	$L__BB3_665;
$L__BB3_667:
	setp.eq.s32 	%p619, %r350, 8;
	@%p619 bra 	$L__BB3_673;
	setp.eq.s32 	%p620, %r350, 10;
	@%p620 bra 	$L__BB3_681;
	setp.ne.s32 	%p621, %r350, 9;
	@%p621 bra 	$L__BB3_682;
	abs.f32 	%f358, %f3969;
	setp.ltu.f32 	%p630, %f358, 0f3F19999A;
	@%p630 bra 	$L__BB3_672;
	bra.uni 	$L__BB3_671;
$L__BB3_672:
	mul.rn.f32 	%f3608, %f3969, %f3969;
	mov.f32 	%f3609, 0fBD563CAE;
	mov.f32 	%f3610, 0f3C80F082;
	fma.rn.f32 	%f3611, %f3610, %f3608, %f3609;
	mov.f32 	%f3612, 0f3E085941;
	fma.rn.f32 	%f3613, %f3611, %f3608, %f3612;
	mov.f32 	%f3614, 0fBEAAA9ED;
	fma.rn.f32 	%f3615, %f3613, %f3608, %f3614;
	mov.f32 	%f3616, 0f00000000;
	fma.rn.f32 	%f3617, %f3615, %f3608, %f3616;
	fma.rn.f32 	%f3969, %f3617, %f3969, %f3969;
	bra.uni 	$L__BB3_682;
$L__BB3_659:
	setp.eq.s32 	%p628, %r350, 1;
	@%p628 bra 	$L__BB3_680;
	setp.eq.s32 	%p629, %r350, 2;
	@%p629 bra 	$L__BB3_679;
	bra.uni 	$L__BB3_682;
$L__BB3_679:
	setp.lt.f32 	%p639, %f3969, 0f00000000;
	setp.gt.f32 	%p640, %f3969, 0f40C00000;
	selp.f32 	%f3752, 0f40C00000, %f3969, %p640;
	selp.f32 	%f3969, 0f00000000, %f3752, %p639;
	bra.uni 	$L__BB3_682;
$L__BB3_665:
	setp.eq.s32 	%p622, %r350, 6;
	@%p622 bra 	$L__BB3_675;
	setp.eq.s32 	%p623, %r350, 7;
	@%p623 bra 	$L__BB3_674;
	bra.uni 	$L__BB3_682;
$L__BB3_674:
	add.rn.f32 	%f3636, %f3969, 0f40400000;
	setp.lt.f32 	%p632, %f3636, 0f00000000;
	setp.gt.f32 	%p633, %f3636, 0f40C00000;
	selp.f32 	%f3637, 0f40C00000, %f3636, %p633;
	div.rn.f32 	%f3638, %f3637, 0f40C00000;
	selp.f32 	%f3969, 0f00000000, %f3638, %p632;
	bra.uni 	$L__BB3_682;
$L__BB3_678:
	mul.rn.f32 	%f3685, %f3969, 0fBF3504F3;
	abs.f32 	%f3686, %f3685;
	add.rn.f32 	%f3687, %f3686, 0fC0800000;
	mov.f32 	%f3688, 0fC0800000;
	add.rn.f32 	%f3689, %f3686, 0f40800000;
	rcp.approx.ftz.f32 	%f3690, %f3689;
	mul.rn.f32 	%f3691, %f3687, %f3690;
	add.rn.f32 	%f3692, %f3691, 0f3F800000;
	mov.f32 	%f3693, 0f3F800000;
	fma.rn.f32 	%f3694, %f3688, %f3692, %f3686;
	neg.f32 	%f3695, %f3691;
	fma.rn.f32 	%f3696, %f3695, %f3686, %f3694;
	fma.rn.f32 	%f3697, %f3690, %f3696, %f3691;
	mov.f32 	%f3698, 0f3BE6E05B;
	mov.f32 	%f3699, 0f3A69A091;
	fma.rn.f32 	%f3700, %f3699, %f3697, %f3698;
	mov.f32 	%f3701, 0fBC81FB4B;
	fma.rn.f32 	%f3702, %f3700, %f3697, %f3701;
	mov.f32 	%f3703, 0f3D15373B;
	fma.rn.f32 	%f3704, %f3702, %f3697, %f3703;
	mov.f32 	%f3705, 0fBD887C5A;
	fma.rn.f32 	%f3706, %f3704, %f3697, %f3705;
	mov.f32 	%f3707, 0f3DC021D5;
	fma.rn.f32 	%f3708, %f3706, %f3697, %f3707;
	mov.f32 	%f3709, 0fBDCED424;
	fma.rn.f32 	%f3710, %f3708, %f3697, %f3709;
	mov.f32 	%f3711, 0f3D8B74DE;
	fma.rn.f32 	%f3712, %f3710, %f3697, %f3711;
	mov.f32 	%f3713, 0f3C7BF170;
	fma.rn.f32 	%f3714, %f3712, %f3697, %f3713;
	mov.f32 	%f3715, 0fBE0EF8D4;
	fma.rn.f32 	%f3716, %f3714, %f3697, %f3715;
	mov.f32 	%f3717, 0f3F9DD2C9;
	fma.rn.f32 	%f3718, %f3716, %f3697, %f3717;
	mov.f32 	%f3719, 0f40000000;
	fma.rn.f32 	%f3720, %f3719, %f3686, %f3693;
	rcp.approx.ftz.f32 	%f3721, %f3720;
	mul.rn.f32 	%f3722, %f3718, %f3721;
	mul.rn.f32 	%f3723, %f3722, 0fC0000000;
	fma.rn.f32 	%f3724, %f3686, %f3723, %f3718;
	sub.rn.f32 	%f3725, %f3724, %f3722;
	fma.rn.f32 	%f3726, %f3725, %f3721, %f3722;
	mul.rn.f32 	%f3727, %f3686, %f3686;
	neg.f32 	%f3728, %f3727;
	mov.f32 	%f3729, 0f3FB8AA3B;
	mul.rn.f32 	%f3730, %f3728, %f3729;
	cvt.rzi.f32.f32 	%f3731, %f3730;
	abs.f32 	%f3732, %f3731;
	setp.gt.f32 	%p636, %f3732, 0f42FC0000;
	mov.b32 	%r1111, %f3731;
	and.b32  	%r1112, %r1111, -2147483648;
	or.b32  	%r1113, %r1112, 1123811328;
	mov.b32 	%f3733, %r1113;
	selp.f32 	%f3734, %f3733, %f3731, %p636;
	mov.f32 	%f3735, 0fBF317218;
	fma.rn.f32 	%f3736, %f3734, %f3735, %f3728;
	mov.f32 	%f3737, 0f3102E308;
	fma.rn.f32 	%f3738, %f3734, %f3737, %f3736;
	mul.rn.f32 	%f3739, %f3738, 0f3FB8AA3B;
	add.rn.f32 	%f3740, %f3734, 0f4B40007F;
	mov.b32 	%r1114, %f3740;
	shl.b32 	%r1115, %r1114, 23;
	mov.b32 	%f3741, %r1115;
	ex2.approx.ftz.f32 	%f3742, %f3739;
	mul.rn.f32 	%f3743, %f3742, %f3741;
	neg.f32 	%f3744, %f3686;
	fma.rn.f32 	%f3745, %f3744, %f3686, %f3727;
	fma.rn.f32 	%f3746, %f3743, %f3745, %f3743;
	mul.rn.f32 	%f3747, %f3726, %f3746;
	setp.gt.f32 	%p637, %f3686, 0f4120E148;
	selp.f32 	%f3748, 0f00000000, %f3747, %p637;
	setp.lt.f32 	%p638, %f3685, 0f00000000;
	sub.rn.f32 	%f3749, %f3719, %f3748;
	selp.f32 	%f3750, %f3749, %f3748, %p638;
	mul.rn.f32 	%f3751, %f3750, 0f3F000000;
	mul.rn.f32 	%f3969, %f3969, %f3751;
	bra.uni 	$L__BB3_682;
$L__BB3_677:
	mul.rn.f32 	%f3662, %f3969, 0f3D372713;
	mul.rn.f32 	%f3663, %f3969, %f3662;
	mul.rn.f32 	%f3664, %f3969, %f3663;
	add.rn.f32 	%f3665, %f3969, %f3664;
	mul.rn.f32 	%f3666, %f3665, 0fBFCC422A;
	mov.f32 	%f3667, 0f3F000000;
	mov.f32 	%f3668, 0f3BBB989D;
	fma.rn.f32 	%f3669, %f3666, %f3668, %f3667;
	mov.f32 	%f3670, 0f3FB8AA3B;
	mov.f32 	%f3671, 0f437C0000;
	cvt.sat.f32.f32 	%f3672, %f3669;
	mov.f32 	%f3673, 0f4B400001;
	fma.rm.f32 	%f3674, %f3672, %f3671, %f3673;
	add.rn.f32 	%f3675, %f3674, 0fCB40007F;
	neg.f32 	%f3676, %f3675;
	fma.rn.f32 	%f3677, %f3666, %f3670, %f3676;
	mov.f32 	%f3678, 0f32A57060;
	fma.rn.f32 	%f3679, %f3666, %f3678, %f3677;
	mov.b32 	%r1109, %f3674;
	shl.b32 	%r1110, %r1109, 23;
	mov.b32 	%f3680, %r1110;
	ex2.approx.ftz.f32 	%f3681, %f3679;
	mul.rn.f32 	%f3682, %f3681, %f3680;
	add.rn.f32 	%f3683, %f3682, 0f3F800000;
	rcp.rn.f32 	%f3684, %f3683;
	mul.rn.f32 	%f3969, %f3969, %f3684;
	bra.uni 	$L__BB3_682;
$L__BB3_673:
	neg.f32 	%f3618, %f3969;
	mov.f32 	%f3619, 0f3F000000;
	mov.f32 	%f3620, 0f3BBB989D;
	fma.rn.f32 	%f3621, %f3618, %f3620, %f3619;
	mov.f32 	%f3622, 0f3FB8AA3B;
	mov.f32 	%f3623, 0f437C0000;
	cvt.sat.f32.f32 	%f3624, %f3621;
	mov.f32 	%f3625, 0f4B400001;
	fma.rm.f32 	%f3626, %f3624, %f3623, %f3625;
	add.rn.f32 	%f3627, %f3626, 0fCB40007F;
	neg.f32 	%f3628, %f3627;
	fma.rn.f32 	%f3629, %f3618, %f3622, %f3628;
	mov.f32 	%f3630, 0f32A57060;
	fma.rn.f32 	%f3631, %f3618, %f3630, %f3629;
	mov.b32 	%r1105, %f3626;
	shl.b32 	%r1106, %r1105, 23;
	mov.b32 	%f3632, %r1106;
	ex2.approx.ftz.f32 	%f3633, %f3631;
	mul.rn.f32 	%f3634, %f3633, %f3632;
	add.rn.f32 	%f3635, %f3634, 0f3F800000;
	rcp.rn.f32 	%f3969, %f3635;
	bra.uni 	$L__BB3_682;
$L__BB3_681:
	setp.gt.f32 	%p642, %f3969, 0f00000000;
	mul.rn.f32 	%f3753, %f3969, %f1;
	selp.f32 	%f3969, %f3969, %f3753, %p642;
	bra.uni 	$L__BB3_682;
$L__BB3_680:
	setp.lt.f32 	%p641, %f3969, 0f00000000;
	selp.f32 	%f3969, 0f00000000, %f3969, %p641;
	bra.uni 	$L__BB3_682;
$L__BB3_675:
	add.rn.f32 	%f3639, %f3969, 0f40400000;
	setp.lt.f32 	%p634, %f3639, 0f00000000;
	setp.gt.f32 	%p635, %f3639, 0f40C00000;
	selp.f32 	%f3640, 0f40C00000, %f3639, %p635;
	div.rn.f32 	%f3641, %f3640, 0f40C00000;
	selp.f32 	%f3642, 0f00000000, %f3641, %p634;
	mul.rn.f32 	%f3969, %f3969, %f3642;
	bra.uni 	$L__BB3_682;
$L__BB3_671:
	mul.rn.f32 	%f3600, %f358, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f3601, %f3600;
	add.rn.f32 	%f3602, %f3601, 0f3F800000;
	mov.f32 	%f3603, 0f3F800000;
	rcp.approx.ftz.f32 	%f3604, %f3602;
	mov.f32 	%f3605, 0fC0000000;
	fma.rn.f32 	%f3606, %f3604, %f3605, %f3603;
	setp.ge.f32 	%p631, %f358, 0f41102CB4;
	selp.f32 	%f3607, 0f3F800000, %f3606, %p631;
	mov.b32 	%r1101, %f3607;
	mov.b32 	%r1102, %f3969;
	and.b32  	%r1103, %r1102, -2147483648;
	or.b32  	%r1104, %r1103, %r1101;
	mov.b32 	%f3969, %r1104;
$L__BB3_682:
	st.f32 	[%rd171], %f3966;
	st.f32 	[%rd171+4], %f3967;
	st.f32 	[%rd171+8], %f3968;
	st.f32 	[%rd171+12], %f3969;
$L__BB3_683:
	add.s64 	%rd173, %rd173, %rd13;
	add.s64 	%rd172, %rd172, %rd16;
	add.s64 	%rd171, %rd171, %rd16;
	add.s64 	%rd170, %rd170, %rd16;
	add.s64 	%rd169, %rd169, %rd20;
	add.s64 	%rd168, %rd168, %rd22;
	setp.lt.s64 	%p643, %rd173, %rd108;
	@%p643 bra 	$L__BB3_2;
$L__BB3_684:
	shl.b64 	%rd60, %rd108, 4;
	mov.u64 	%rd180, 8;
	setp.eq.s32 	%p644, %r351, 3;
	@%p644 bra 	$L__BB3_689;
	setp.eq.s32 	%p645, %r351, 5;
	@%p645 bra 	$L__BB3_689;
	setp.ne.s32 	%p646, %r351, 6;
	@%p646 bra 	$L__BB3_688;
	mov.u64 	%rd180, 1;
	bra.uni 	$L__BB3_689;
$L__BB3_688:
	or.b32  	%r1116, %r351, 4;
	setp.eq.s32 	%p647, %r1116, 4;
	selp.b64 	%rd180, 4, 2, %p647;
$L__BB3_689:
	and.b64  	%rd140, %rd60, -4294967296;
	setp.eq.s64 	%p648, %rd140, 0;
	@%p648 bra 	$L__BB3_691;
	div.s64 	%rd181, %rd60, %rd180;
	bra.uni 	$L__BB3_692;
$L__BB3_691:
	cvt.u32.u64 	%r1117, %rd180;
	cvt.u32.u64 	%r1118, %rd60;
	div.u32 	%r1119, %r1118, %r1117;
	cvt.u64.u32 	%rd181, %r1119;
$L__BB3_692:
	add.s64 	%rd186, %rd181, %rd11;
	setp.ge.s64 	%p649, %rd186, %rd107;
	@%p649 bra 	$L__BB3_817;
	cvt.u16.u64 	%rs1, %rd180;
	mov.u32 	%r1120, %nctaid.x;
	cvt.u64.u32 	%rd141, %r1120;
	mul.lo.s64 	%rd68, %rd141, %rd8;
	cvt.rn.f32.f64 	%f371, %fd39;
	setp.eq.s32 	%p650, %r351, 1;
	selp.b32 	%r309, 32256, 32704, %p650;
	shl.b64 	%rd142, %rd9, 3;
	add.s64 	%rd143, %rd106, %rd142;
	shl.b64 	%rd144, %rd10, 3;
	add.s64 	%rd145, %rd143, %rd144;
	shl.b64 	%rd146, %rd181, 3;
	add.s64 	%rd185, %rd145, %rd146;
	shl.b64 	%rd70, %rd68, 3;
	add.s64 	%rd147, %rd181, %rd9;
	add.s64 	%rd148, %rd147, %rd10;
	mul.lo.s64 	%rd149, %rd180, %rd148;
	add.s64 	%rd184, %rd106, %rd149;
	mul.lo.s64 	%rd150, %rd180, %rd141;
	mul.lo.s64 	%rd72, %rd150, %rd8;
	add.s64 	%rd183, %rd102, %rd149;
	add.s64 	%rd182, %rd103, %rd149;
	cvt.u32.u64 	%r1121, %rd110;
	cvt.u32.u64 	%r1124, %rd109;
$L__BB3_694:
	or.b64  	%rd151, %rd186, %rd110;
	and.b64  	%rd152, %rd151, -4294967296;
	setp.eq.s64 	%p651, %rd152, 0;
	@%p651 bra 	$L__BB3_696;
	div.s64 	%rd187, %rd186, %rd110;
	bra.uni 	$L__BB3_697;
$L__BB3_696:
	cvt.u32.u64 	%r1122, %rd186;
	div.u32 	%r1123, %r1122, %r1121;
	cvt.u64.u32 	%rd187, %r1123;
$L__BB3_697:
	or.b64  	%rd153, %rd187, %rd109;
	and.b64  	%rd154, %rd153, -4294967296;
	setp.eq.s64 	%p652, %rd154, 0;
	@%p652 bra 	$L__BB3_699;
	rem.s64 	%rd188, %rd187, %rd109;
	bra.uni 	$L__BB3_700;
$L__BB3_699:
	cvt.u32.u64 	%r1125, %rd187;
	rem.u32 	%r1126, %r1125, %r1124;
	cvt.u64.u32 	%rd188, %r1126;
$L__BB3_700:
	@%p644 bra 	$L__BB3_765;
	bra.uni 	$L__BB3_701;
$L__BB3_765:
	setp.eq.s64 	%p702, %rd104, 0;
	ld.f64 	%fd8, [%rd183];
	@%p702 bra 	$L__BB3_767;
	shl.b64 	%rd159, %rd188, 3;
	add.s64 	%rd160, %rd159, %rd104;
	ld.f64 	%fd40, [%rd160];
	mul.rn.f64 	%fd8, %fd8, %fd40;
$L__BB3_767:
	setp.eq.s64 	%p703, %rd105, 0;
	@%p703 bra 	$L__BB3_769;
	shl.b64 	%rd161, %rd188, 3;
	add.s64 	%rd162, %rd161, %rd105;
	ld.f64 	%fd41, [%rd162];
	add.rn.f64 	%fd8, %fd8, %fd41;
$L__BB3_769:
	setp.eq.s64 	%p704, %rd106, 0;
	@%p704 bra 	$L__BB3_771;
	ld.f64 	%fd42, [%rd185];
	add.rn.f64 	%fd8, %fd8, %fd42;
$L__BB3_771:
	setp.gt.s32 	%p705, %r350, 5;
	@%p705 bra 	$L__BB3_778;
	setp.gt.s32 	%p712, %r350, 2;
	@%p712 bra 	$L__BB3_775;
	bra.uni 	$L__BB3_773;
$L__BB3_775:
	setp.eq.s32 	%p713, %r350, 3;
	@%p713 bra 	$L__BB3_801;
	setp.eq.s32 	%p714, %r350, 4;
	@%p714 bra 	$L__BB3_797;
	setp.eq.s32 	%p715, %r350, 5;
	@%p715 bra 	$L__BB3_793;
	bra.uni 	$L__BB3_808;
$L__BB3_793:
	neg.f64 	%fd152, %fd8;
	mov.f64 	%fd153, 0d4338000000000000;
	mov.f64 	%fd154, 0d3FF71547652B82FE;
	fma.rn.f64 	%fd155, %fd152, %fd154, %fd153;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r339, %temp}, %fd155;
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
	mov.b64 	{%r340, %temp}, %fd183;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r341}, %fd183;
	}
	shl.b32 	%r1190, %r339, 20;
	add.s32 	%r1191, %r341, %r1190;
	mov.b64 	%fd357, {%r340, %r1191};
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r1192}, %fd152;
	}
	mov.b32 	%f3922, %r1192;
	abs.f32 	%f393, %f3922;
	setp.lt.f32 	%p727, %f393, 0f4086232B;
	@%p727 bra 	$L__BB3_796;
	setp.gt.f64 	%p728, %fd8, 0d8000000000000000;
	mov.f64 	%fd184, 0d7FF0000000000000;
	sub.rn.f64 	%fd185, %fd184, %fd8;
	selp.f64 	%fd357, 0d0000000000000000, %fd185, %p728;
	setp.geu.f32 	%p729, %f393, 0f40874800;
	@%p729 bra 	$L__BB3_796;
	shr.u32 	%r1193, %r339, 31;
	add.s32 	%r1194, %r339, %r1193;
	shr.s32 	%r1195, %r1194, 1;
	shl.b32 	%r1196, %r1195, 20;
	add.s32 	%r1197, %r341, %r1196;
	mov.b64 	%fd186, {%r340, %r1197};
	sub.s32 	%r1198, %r339, %r1195;
	shl.b32 	%r1199, %r1198, 20;
	add.s32 	%r1200, %r1199, 1072693248;
	mov.u32 	%r1201, 0;
	mov.b64 	%fd187, {%r1201, %r1200};
	mul.rn.f64 	%fd357, %fd186, %fd187;
$L__BB3_796:
	add.rn.f64 	%fd188, %fd357, 0d3FF0000000000000;
	rcp.rn.f64 	%fd189, %fd188;
	mul.rn.f64 	%fd8, %fd8, %fd189;
	bra.uni 	$L__BB3_808;
$L__BB3_701:
	setp.eq.s64 	%p654, %rd180, 8;
	@%p654 bra 	$L__BB3_707;
	bra.uni 	$L__BB3_702;
$L__BB3_707:
	ld.u64 	%rd189, [%rd183];
	bra.uni 	$L__BB3_708;
$L__BB3_778:
	setp.gt.s32 	%p706, %r350, 7;
	@%p706 bra 	$L__BB3_781;
	bra.uni 	$L__BB3_779;
$L__BB3_781:
	setp.eq.s32 	%p707, %r350, 8;
	@%p707 bra 	$L__BB3_787;
	setp.eq.s32 	%p708, %r350, 10;
	@%p708 bra 	$L__BB3_807;
	setp.ne.s32 	%p709, %r350, 9;
	@%p709 bra 	$L__BB3_808;
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r334}, %fd8;
	}
	and.b32  	%r335, %r334, 2147483647;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r1173, %temp}, %fd8;
	}
	mov.b64 	%fd9, {%r1173, %r335};
	setp.ltu.f64 	%p718, %fd9, 0d3FE4F92224DD2F1A;
	@%p718 bra 	$L__BB3_786;
	bra.uni 	$L__BB3_785;
$L__BB3_786:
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
	bra.uni 	$L__BB3_808;
$L__BB3_702:
	setp.eq.s16 	%p655, %rs1, 1;
	@%p655 bra 	$L__BB3_705;
	setp.ne.s16 	%p656, %rs1, 4;
	@%p656 bra 	$L__BB3_706;
	ld.u32 	%r310, [%rd183];
	cvt.u64.u32 	%rd189, %r310;
	bra.uni 	$L__BB3_708;
$L__BB3_773:
	setp.eq.s32 	%p716, %r350, 1;
	@%p716 bra 	$L__BB3_806;
	setp.eq.s32 	%p717, %r350, 2;
	@%p717 bra 	$L__BB3_805;
	bra.uni 	$L__BB3_808;
$L__BB3_805:
	setp.lt.f64 	%p740, %fd8, 0d0000000000000000;
	setp.gt.f64 	%p741, %fd8, 0d4018000000000000;
	selp.f64 	%fd350, 0d4018000000000000, %fd8, %p741;
	selp.f64 	%fd8, 0d0000000000000000, %fd350, %p740;
	bra.uni 	$L__BB3_808;
$L__BB3_779:
	setp.eq.s32 	%p710, %r350, 6;
	@%p710 bra 	$L__BB3_792;
	setp.eq.s32 	%p711, %r350, 7;
	@%p711 bra 	$L__BB3_791;
	bra.uni 	$L__BB3_808;
$L__BB3_791:
	add.rn.f64 	%fd145, %fd8, 0d4008000000000000;
	setp.lt.f64 	%p723, %fd145, 0d0000000000000000;
	setp.gt.f64 	%p724, %fd145, 0d4018000000000000;
	selp.f64 	%fd146, 0d4018000000000000, %fd145, %p724;
	div.rn.f64 	%fd147, %fd146, 0d4018000000000000;
	selp.f64 	%fd8, 0d0000000000000000, %fd147, %p723;
	bra.uni 	$L__BB3_808;
$L__BB3_705:
	ld.u8 	%rd189, [%rd183];
	bra.uni 	$L__BB3_708;
$L__BB3_706:
	ld.u16 	%r311, [%rd183];
	cvt.u64.u32 	%rd189, %r311;
$L__BB3_708:
	cvt.u32.u64 	%r1310, %rd189;
	setp.eq.s32 	%p657, %r351, 0;
	@%p657 bra 	$L__BB3_712;
	setp.ne.s32 	%p658, %r351, 2;
	@%p658 bra 	$L__BB3_711;
	shl.b32 	%r1310, %r1310, 16;
	bra.uni 	$L__BB3_712;
$L__BB3_711:
	and.b32  	%r1127, %r1310, 32767;
	shl.b32 	%r1128, %r1310, 13;
	and.b32  	%r1129, %r1128, 268427264;
	add.s32 	%r1130, %r1129, 939524096;
	setp.gt.u32 	%p659, %r1127, 31743;
	or.b32  	%r1131, %r1129, 2139095040;
	selp.b32 	%r1132, %r1131, %r1130, %p659;
	setp.lt.u32 	%p660, %r1127, 1024;
	cvt.rn.f32.u32 	%f3754, %r1127;
	mul.rn.f32 	%f3755, %f3754, 0f33800000;
	mov.b32 	%r1133, %f3755;
	selp.b32 	%r1134, %r1133, %r1132, %p660;
	shl.b32 	%r1135, %r1310, 16;
	and.b32  	%r1136, %r1135, -2147483648;
	or.b32  	%r1310, %r1134, %r1136;
$L__BB3_712:
	mov.b32 	%f378, %r1310;
	setp.eq.s64 	%p661, %rd104, 0;
	@%p661 bra 	$L__BB3_714;
	shl.b64 	%rd155, %rd188, 2;
	add.s64 	%rd156, %rd155, %rd104;
	ld.f32 	%f3756, [%rd156];
	mul.rn.f32 	%f378, %f3756, %f378;
$L__BB3_714:
	setp.eq.s64 	%p662, %rd105, 0;
	@%p662 bra 	$L__BB3_716;
	shl.b64 	%rd157, %rd188, 2;
	add.s64 	%rd158, %rd157, %rd105;
	ld.f32 	%f3757, [%rd158];
	add.rn.f32 	%f378, %f378, %f3757;
$L__BB3_716:
	setp.eq.s64 	%p663, %rd106, 0;
	@%p663 bra 	$L__BB3_729;
	@%p654 bra 	$L__BB3_723;
	bra.uni 	$L__BB3_718;
$L__BB3_723:
	ld.u64 	%rd190, [%rd184];
	bra.uni 	$L__BB3_724;
$L__BB3_718:
	setp.eq.s16 	%p665, %rs1, 1;
	@%p665 bra 	$L__BB3_721;
	setp.ne.s16 	%p666, %rs1, 4;
	@%p666 bra 	$L__BB3_722;
	ld.u32 	%r317, [%rd184];
	cvt.u64.u32 	%rd190, %r317;
	bra.uni 	$L__BB3_724;
$L__BB3_721:
	ld.u8 	%rd190, [%rd184];
	bra.uni 	$L__BB3_724;
$L__BB3_722:
	ld.u16 	%r318, [%rd184];
	cvt.u64.u32 	%rd190, %r318;
$L__BB3_724:
	cvt.u32.u64 	%r1311, %rd190;
	@%p657 bra 	$L__BB3_728;
	setp.ne.s32 	%p668, %r351, 2;
	@%p668 bra 	$L__BB3_727;
	shl.b32 	%r1311, %r1311, 16;
	bra.uni 	$L__BB3_728;
$L__BB3_727:
	and.b32  	%r1137, %r1311, 32767;
	shl.b32 	%r1138, %r1311, 13;
	and.b32  	%r1139, %r1138, 268427264;
	add.s32 	%r1140, %r1139, 939524096;
	setp.gt.u32 	%p669, %r1137, 31743;
	or.b32  	%r1141, %r1139, 2139095040;
	selp.b32 	%r1142, %r1141, %r1140, %p669;
	setp.lt.u32 	%p670, %r1137, 1024;
	cvt.rn.f32.u32 	%f3758, %r1137;
	mul.rn.f32 	%f3759, %f3758, 0f33800000;
	mov.b32 	%r1143, %f3759;
	selp.b32 	%r1144, %r1143, %r1142, %p670;
	shl.b32 	%r1145, %r1311, 16;
	and.b32  	%r1146, %r1145, -2147483648;
	or.b32  	%r1311, %r1144, %r1146;
$L__BB3_728:
	mov.b32 	%f3760, %r1311;
	add.rn.f32 	%f378, %f378, %f3760;
$L__BB3_729:
	setp.gt.s32 	%p671, %r350, 5;
	@%p671 bra 	$L__BB3_736;
	setp.gt.s32 	%p678, %r350, 2;
	@%p678 bra 	$L__BB3_733;
	bra.uni 	$L__BB3_731;
$L__BB3_733:
	setp.eq.s32 	%p679, %r350, 3;
	@%p679 bra 	$L__BB3_750;
	setp.eq.s32 	%p680, %r350, 4;
	@%p680 bra 	$L__BB3_749;
	setp.eq.s32 	%p681, %r350, 5;
	@%p681 bra 	$L__BB3_748;
	bra.uni 	$L__BB3_754;
$L__BB3_748:
	neg.f32 	%f3804, %f378;
	mov.f32 	%f3805, 0f3F000000;
	mov.f32 	%f3806, 0f3BBB989D;
	fma.rn.f32 	%f3807, %f3804, %f3806, %f3805;
	mov.f32 	%f3808, 0f3FB8AA3B;
	mov.f32 	%f3809, 0f437C0000;
	cvt.sat.f32.f32 	%f3810, %f3807;
	mov.f32 	%f3811, 0f4B400001;
	fma.rm.f32 	%f3812, %f3810, %f3809, %f3811;
	add.rn.f32 	%f3813, %f3812, 0fCB40007F;
	neg.f32 	%f3814, %f3813;
	fma.rn.f32 	%f3815, %f3804, %f3808, %f3814;
	mov.f32 	%f3816, 0f32A57060;
	fma.rn.f32 	%f3817, %f3804, %f3816, %f3815;
	mov.b32 	%r1153, %f3812;
	shl.b32 	%r1154, %r1153, 23;
	mov.b32 	%f3818, %r1154;
	ex2.approx.ftz.f32 	%f3819, %f3817;
	mul.rn.f32 	%f3820, %f3819, %f3818;
	add.rn.f32 	%f3821, %f3820, 0f3F800000;
	rcp.rn.f32 	%f3822, %f3821;
	mul.rn.f32 	%f378, %f378, %f3822;
	bra.uni 	$L__BB3_754;
$L__BB3_736:
	setp.gt.s32 	%p672, %r350, 7;
	@%p672 bra 	$L__BB3_739;
	bra.uni 	$L__BB3_737;
$L__BB3_739:
	setp.eq.s32 	%p673, %r350, 8;
	@%p673 bra 	$L__BB3_745;
	setp.eq.s32 	%p674, %r350, 10;
	@%p674 bra 	$L__BB3_753;
	setp.ne.s32 	%p675, %r350, 9;
	@%p675 bra 	$L__BB3_754;
	abs.f32 	%f379, %f378;
	setp.ltu.f32 	%p684, %f379, 0f3F19999A;
	@%p684 bra 	$L__BB3_744;
	bra.uni 	$L__BB3_743;
$L__BB3_744:
	mul.rn.f32 	%f3769, %f378, %f378;
	mov.f32 	%f3770, 0fBD563CAE;
	mov.f32 	%f3771, 0f3C80F082;
	fma.rn.f32 	%f3772, %f3771, %f3769, %f3770;
	mov.f32 	%f3773, 0f3E085941;
	fma.rn.f32 	%f3774, %f3772, %f3769, %f3773;
	mov.f32 	%f3775, 0fBEAAA9ED;
	fma.rn.f32 	%f3776, %f3774, %f3769, %f3775;
	mov.f32 	%f3777, 0f00000000;
	fma.rn.f32 	%f3778, %f3776, %f3769, %f3777;
	fma.rn.f32 	%f378, %f3778, %f378, %f378;
	bra.uni 	$L__BB3_754;
$L__BB3_731:
	setp.eq.s32 	%p682, %r350, 1;
	@%p682 bra 	$L__BB3_752;
	setp.eq.s32 	%p683, %r350, 2;
	@%p683 bra 	$L__BB3_751;
	bra.uni 	$L__BB3_754;
$L__BB3_751:
	setp.lt.f32 	%p693, %f378, 0f00000000;
	setp.gt.f32 	%p694, %f378, 0f40C00000;
	selp.f32 	%f3913, 0f40C00000, %f378, %p694;
	selp.f32 	%f378, 0f00000000, %f3913, %p693;
	bra.uni 	$L__BB3_754;
$L__BB3_737:
	setp.eq.s32 	%p676, %r350, 6;
	@%p676 bra 	$L__BB3_747;
	setp.eq.s32 	%p677, %r350, 7;
	@%p677 bra 	$L__BB3_746;
	bra.uni 	$L__BB3_754;
$L__BB3_746:
	add.rn.f32 	%f3797, %f378, 0f40400000;
	setp.lt.f32 	%p686, %f3797, 0f00000000;
	setp.gt.f32 	%p687, %f3797, 0f40C00000;
	selp.f32 	%f3798, 0f40C00000, %f3797, %p687;
	div.rn.f32 	%f3799, %f3798, 0f40C00000;
	selp.f32 	%f378, 0f00000000, %f3799, %p686;
	bra.uni 	$L__BB3_754;
$L__BB3_801:
	mul.rn.f64 	%fd30, %fd8, 0dBFE6A09E667F3BCD;
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r345}, %fd30;
	}
	and.b32  	%r346, %r345, 2147483647;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r347, %temp}, %fd30;
	}
	setp.lt.u32 	%p733, %r346, 2146435072;
	@%p733 bra 	$L__BB3_803;
	bra.uni 	$L__BB3_802;
$L__BB3_803:
	mov.b64 	%fd234, {%r347, %r346};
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
	mov.b64 	{%r1214, %temp}, %fd312;
	}
	shr.u32 	%r1215, %r1214, 31;
	add.s32 	%r1216, %r1214, %r1215;
	shr.s32 	%r1217, %r1216, 1;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r1218, %temp}, %fd339;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r1219}, %fd339;
	}
	shl.b32 	%r1220, %r1217, 20;
	add.s32 	%r1221, %r1219, %r1220;
	mov.b64 	%fd340, {%r1218, %r1221};
	sub.s32 	%r1222, %r1214, %r1217;
	shl.b32 	%r1223, %r1222, 20;
	add.s32 	%r1224, %r1223, 1072693248;
	mov.u32 	%r1225, 0;
	mov.b64 	%fd341, {%r1225, %r1224};
	mul.rn.f64 	%fd342, %fd340, %fd341;
	neg.f64 	%fd343, %fd234;
	fma.rn.f64 	%fd344, %fd343, %fd234, %fd308;
	fma.rn.f64 	%fd345, %fd342, %fd344, %fd342;
	mul.rn.f64 	%fd346, %fd307, %fd345;
	setp.gt.u32 	%p738, %r346, 1077624832;
	selp.f64 	%fd347, 0d0000000000000000, %fd346, %p738;
	sub.rn.f64 	%fd348, %fd295, %fd347;
	setp.lt.s32 	%p739, %r345, 0;
	selp.f64 	%fd359, %fd348, %fd347, %p739;
	bra.uni 	$L__BB3_804;
$L__BB3_797:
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
	mov.b64 	{%r342, %temp}, %fd197;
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
	mov.b64 	{%r343, %temp}, %fd225;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r344}, %fd225;
	}
	shl.b32 	%r1202, %r342, 20;
	add.s32 	%r1203, %r344, %r1202;
	mov.b64 	%fd358, {%r343, %r1203};
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r1204}, %fd194;
	}
	mov.b32 	%f3923, %r1204;
	abs.f32 	%f394, %f3923;
	setp.lt.f32 	%p730, %f394, 0f4086232B;
	@%p730 bra 	$L__BB3_800;
	setp.gt.f64 	%p731, %fd24, 0d8000000000000000;
	mov.f64 	%fd226, 0d7FF0000000000000;
	sub.rn.f64 	%fd227, %fd226, %fd24;
	selp.f64 	%fd358, 0d0000000000000000, %fd227, %p731;
	setp.geu.f32 	%p732, %f394, 0f40874800;
	@%p732 bra 	$L__BB3_800;
	shr.u32 	%r1205, %r342, 31;
	add.s32 	%r1206, %r342, %r1205;
	shr.s32 	%r1207, %r1206, 1;
	shl.b32 	%r1208, %r1207, 20;
	add.s32 	%r1209, %r344, %r1208;
	mov.b64 	%fd228, {%r343, %r1209};
	sub.s32 	%r1210, %r342, %r1207;
	shl.b32 	%r1211, %r1210, 20;
	add.s32 	%r1212, %r1211, 1072693248;
	mov.u32 	%r1213, 0;
	mov.b64 	%fd229, {%r1213, %r1212};
	mul.rn.f64 	%fd358, %fd228, %fd229;
$L__BB3_800:
	add.rn.f64 	%fd230, %fd358, 0d3FF0000000000000;
	rcp.rn.f64 	%fd231, %fd230;
	mul.rn.f64 	%fd8, %fd8, %fd231;
	bra.uni 	$L__BB3_808;
$L__BB3_787:
	neg.f64 	%fd108, %fd8;
	mov.f64 	%fd109, 0d4338000000000000;
	mov.f64 	%fd110, 0d3FF71547652B82FE;
	fma.rn.f64 	%fd111, %fd108, %fd110, %fd109;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r336, %temp}, %fd111;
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
	mov.b64 	{%r337, %temp}, %fd139;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r338}, %fd139;
	}
	shl.b32 	%r1178, %r336, 20;
	add.s32 	%r1179, %r338, %r1178;
	mov.b64 	%fd356, {%r337, %r1179};
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r1180}, %fd108;
	}
	mov.b32 	%f3921, %r1180;
	abs.f32 	%f392, %f3921;
	setp.lt.f32 	%p720, %f392, 0f4086232B;
	@%p720 bra 	$L__BB3_790;
	setp.gt.f64 	%p721, %fd8, 0d8000000000000000;
	mov.f64 	%fd140, 0d7FF0000000000000;
	sub.rn.f64 	%fd141, %fd140, %fd8;
	selp.f64 	%fd356, 0d0000000000000000, %fd141, %p721;
	setp.geu.f32 	%p722, %f392, 0f40874800;
	@%p722 bra 	$L__BB3_790;
	shr.u32 	%r1181, %r336, 31;
	add.s32 	%r1182, %r336, %r1181;
	shr.s32 	%r1183, %r1182, 1;
	shl.b32 	%r1184, %r1183, 20;
	add.s32 	%r1185, %r338, %r1184;
	mov.b64 	%fd142, {%r337, %r1185};
	sub.s32 	%r1186, %r336, %r1183;
	shl.b32 	%r1187, %r1186, 20;
	add.s32 	%r1188, %r1187, 1072693248;
	mov.u32 	%r1189, 0;
	mov.b64 	%fd143, {%r1189, %r1188};
	mul.rn.f64 	%fd356, %fd142, %fd143;
$L__BB3_790:
	add.rn.f64 	%fd144, %fd356, 0d3FF0000000000000;
	rcp.rn.f64 	%fd8, %fd144;
	bra.uni 	$L__BB3_808;
$L__BB3_807:
	ld.param.f64 	%fd352, [kp_finish_param_0+72];
	setp.gt.f64 	%p743, %fd8, 0d0000000000000000;
	mul.rn.f64 	%fd351, %fd352, %fd8;
	selp.f64 	%fd8, %fd8, %fd351, %p743;
	bra.uni 	$L__BB3_808;
$L__BB3_806:
	setp.lt.f64 	%p742, %fd8, 0d0000000000000000;
	selp.f64 	%fd8, 0d0000000000000000, %fd8, %p742;
	bra.uni 	$L__BB3_808;
$L__BB3_792:
	add.rn.f64 	%fd148, %fd8, 0d4008000000000000;
	setp.lt.f64 	%p725, %fd148, 0d0000000000000000;
	setp.gt.f64 	%p726, %fd148, 0d4018000000000000;
	selp.f64 	%fd149, 0d4018000000000000, %fd148, %p726;
	div.rn.f64 	%fd150, %fd149, 0d4018000000000000;
	selp.f64 	%fd151, 0d0000000000000000, %fd150, %p725;
	mul.rn.f64 	%fd8, %fd8, %fd151;
	bra.uni 	$L__BB3_808;
$L__BB3_750:
	mul.rn.f32 	%f3846, %f378, 0fBF3504F3;
	abs.f32 	%f3847, %f3846;
	add.rn.f32 	%f3848, %f3847, 0fC0800000;
	mov.f32 	%f3849, 0fC0800000;
	add.rn.f32 	%f3850, %f3847, 0f40800000;
	rcp.approx.ftz.f32 	%f3851, %f3850;
	mul.rn.f32 	%f3852, %f3848, %f3851;
	add.rn.f32 	%f3853, %f3852, 0f3F800000;
	mov.f32 	%f3854, 0f3F800000;
	fma.rn.f32 	%f3855, %f3849, %f3853, %f3847;
	neg.f32 	%f3856, %f3852;
	fma.rn.f32 	%f3857, %f3856, %f3847, %f3855;
	fma.rn.f32 	%f3858, %f3851, %f3857, %f3852;
	mov.f32 	%f3859, 0f3BE6E05B;
	mov.f32 	%f3860, 0f3A69A091;
	fma.rn.f32 	%f3861, %f3860, %f3858, %f3859;
	mov.f32 	%f3862, 0fBC81FB4B;
	fma.rn.f32 	%f3863, %f3861, %f3858, %f3862;
	mov.f32 	%f3864, 0f3D15373B;
	fma.rn.f32 	%f3865, %f3863, %f3858, %f3864;
	mov.f32 	%f3866, 0fBD887C5A;
	fma.rn.f32 	%f3867, %f3865, %f3858, %f3866;
	mov.f32 	%f3868, 0f3DC021D5;
	fma.rn.f32 	%f3869, %f3867, %f3858, %f3868;
	mov.f32 	%f3870, 0fBDCED424;
	fma.rn.f32 	%f3871, %f3869, %f3858, %f3870;
	mov.f32 	%f3872, 0f3D8B74DE;
	fma.rn.f32 	%f3873, %f3871, %f3858, %f3872;
	mov.f32 	%f3874, 0f3C7BF170;
	fma.rn.f32 	%f3875, %f3873, %f3858, %f3874;
	mov.f32 	%f3876, 0fBE0EF8D4;
	fma.rn.f32 	%f3877, %f3875, %f3858, %f3876;
	mov.f32 	%f3878, 0f3F9DD2C9;
	fma.rn.f32 	%f3879, %f3877, %f3858, %f3878;
	mov.f32 	%f3880, 0f40000000;
	fma.rn.f32 	%f3881, %f3880, %f3847, %f3854;
	rcp.approx.ftz.f32 	%f3882, %f3881;
	mul.rn.f32 	%f3883, %f3879, %f3882;
	mul.rn.f32 	%f3884, %f3883, 0fC0000000;
	fma.rn.f32 	%f3885, %f3847, %f3884, %f3879;
	sub.rn.f32 	%f3886, %f3885, %f3883;
	fma.rn.f32 	%f3887, %f3886, %f3882, %f3883;
	mul.rn.f32 	%f3888, %f3847, %f3847;
	neg.f32 	%f3889, %f3888;
	mov.f32 	%f3890, 0f3FB8AA3B;
	mul.rn.f32 	%f3891, %f3889, %f3890;
	cvt.rzi.f32.f32 	%f3892, %f3891;
	abs.f32 	%f3893, %f3892;
	setp.gt.f32 	%p690, %f3893, 0f42FC0000;
	mov.b32 	%r1157, %f3892;
	and.b32  	%r1158, %r1157, -2147483648;
	or.b32  	%r1159, %r1158, 1123811328;
	mov.b32 	%f3894, %r1159;
	selp.f32 	%f3895, %f3894, %f3892, %p690;
	mov.f32 	%f3896, 0fBF317218;
	fma.rn.f32 	%f3897, %f3895, %f3896, %f3889;
	mov.f32 	%f3898, 0f3102E308;
	fma.rn.f32 	%f3899, %f3895, %f3898, %f3897;
	mul.rn.f32 	%f3900, %f3899, 0f3FB8AA3B;
	add.rn.f32 	%f3901, %f3895, 0f4B40007F;
	mov.b32 	%r1160, %f3901;
	shl.b32 	%r1161, %r1160, 23;
	mov.b32 	%f3902, %r1161;
	ex2.approx.ftz.f32 	%f3903, %f3900;
	mul.rn.f32 	%f3904, %f3903, %f3902;
	neg.f32 	%f3905, %f3847;
	fma.rn.f32 	%f3906, %f3905, %f3847, %f3888;
	fma.rn.f32 	%f3907, %f3904, %f3906, %f3904;
	mul.rn.f32 	%f3908, %f3887, %f3907;
	setp.gt.f32 	%p691, %f3847, 0f4120E148;
	selp.f32 	%f3909, 0f00000000, %f3908, %p691;
	setp.lt.f32 	%p692, %f3846, 0f00000000;
	sub.rn.f32 	%f3910, %f3880, %f3909;
	selp.f32 	%f3911, %f3910, %f3909, %p692;
	mul.rn.f32 	%f3912, %f3911, 0f3F000000;
	mul.rn.f32 	%f378, %f378, %f3912;
	bra.uni 	$L__BB3_754;
$L__BB3_749:
	mul.rn.f32 	%f3823, %f378, 0f3D372713;
	mul.rn.f32 	%f3824, %f378, %f3823;
	mul.rn.f32 	%f3825, %f378, %f3824;
	add.rn.f32 	%f3826, %f378, %f3825;
	mul.rn.f32 	%f3827, %f3826, 0fBFCC422A;
	mov.f32 	%f3828, 0f3F000000;
	mov.f32 	%f3829, 0f3BBB989D;
	fma.rn.f32 	%f3830, %f3827, %f3829, %f3828;
	mov.f32 	%f3831, 0f3FB8AA3B;
	mov.f32 	%f3832, 0f437C0000;
	cvt.sat.f32.f32 	%f3833, %f3830;
	mov.f32 	%f3834, 0f4B400001;
	fma.rm.f32 	%f3835, %f3833, %f3832, %f3834;
	add.rn.f32 	%f3836, %f3835, 0fCB40007F;
	neg.f32 	%f3837, %f3836;
	fma.rn.f32 	%f3838, %f3827, %f3831, %f3837;
	mov.f32 	%f3839, 0f32A57060;
	fma.rn.f32 	%f3840, %f3827, %f3839, %f3838;
	mov.b32 	%r1155, %f3835;
	shl.b32 	%r1156, %r1155, 23;
	mov.b32 	%f3841, %r1156;
	ex2.approx.ftz.f32 	%f3842, %f3840;
	mul.rn.f32 	%f3843, %f3842, %f3841;
	add.rn.f32 	%f3844, %f3843, 0f3F800000;
	rcp.rn.f32 	%f3845, %f3844;
	mul.rn.f32 	%f378, %f378, %f3845;
	bra.uni 	$L__BB3_754;
$L__BB3_745:
	neg.f32 	%f3779, %f378;
	mov.f32 	%f3780, 0f3F000000;
	mov.f32 	%f3781, 0f3BBB989D;
	fma.rn.f32 	%f3782, %f3779, %f3781, %f3780;
	mov.f32 	%f3783, 0f3FB8AA3B;
	mov.f32 	%f3784, 0f437C0000;
	cvt.sat.f32.f32 	%f3785, %f3782;
	mov.f32 	%f3786, 0f4B400001;
	fma.rm.f32 	%f3787, %f3785, %f3784, %f3786;
	add.rn.f32 	%f3788, %f3787, 0fCB40007F;
	neg.f32 	%f3789, %f3788;
	fma.rn.f32 	%f3790, %f3779, %f3783, %f3789;
	mov.f32 	%f3791, 0f32A57060;
	fma.rn.f32 	%f3792, %f3779, %f3791, %f3790;
	mov.b32 	%r1151, %f3787;
	shl.b32 	%r1152, %r1151, 23;
	mov.b32 	%f3793, %r1152;
	ex2.approx.ftz.f32 	%f3794, %f3792;
	mul.rn.f32 	%f3795, %f3794, %f3793;
	add.rn.f32 	%f3796, %f3795, 0f3F800000;
	rcp.rn.f32 	%f378, %f3796;
	bra.uni 	$L__BB3_754;
$L__BB3_753:
	setp.gt.f32 	%p696, %f378, 0f00000000;
	mul.rn.f32 	%f3914, %f378, %f371;
	selp.f32 	%f378, %f378, %f3914, %p696;
	bra.uni 	$L__BB3_754;
$L__BB3_752:
	setp.lt.f32 	%p695, %f378, 0f00000000;
	selp.f32 	%f378, 0f00000000, %f378, %p695;
	bra.uni 	$L__BB3_754;
$L__BB3_747:
	add.rn.f32 	%f3800, %f378, 0f40400000;
	setp.lt.f32 	%p688, %f3800, 0f00000000;
	setp.gt.f32 	%p689, %f3800, 0f40C00000;
	selp.f32 	%f3801, 0f40C00000, %f3800, %p689;
	div.rn.f32 	%f3802, %f3801, 0f40C00000;
	selp.f32 	%f3803, 0f00000000, %f3802, %p688;
	mul.rn.f32 	%f378, %f378, %f3803;
	bra.uni 	$L__BB3_754;
$L__BB3_802:
	setp.eq.s32 	%p734, %r346, 2146435072;
	setp.eq.s32 	%p735, %r347, 0;
	and.pred  	%p736, %p734, %p735;
	setp.lt.s32 	%p737, %r345, 0;
	selp.f64 	%fd232, 0d4000000000000000, 0d0000000000000000, %p737;
	add.rn.f64 	%fd233, %fd30, %fd30;
	selp.f64 	%fd359, %fd232, %fd233, %p736;
$L__BB3_804:
	mul.rn.f64 	%fd349, %fd359, 0d3FE0000000000000;
	mul.rn.f64 	%fd8, %fd8, %fd349;
	bra.uni 	$L__BB3_808;
$L__BB3_785:
	add.rn.f64 	%fd43, %fd9, %fd9;
	mov.f64 	%fd44, 0d4000000000000000;
	cvt.rn.f32.f64 	%f3917, %fd43;
	mul.rn.f32 	%f3918, %f3917, 0f3FB8AA3B;
	cvt.rni.f32.f32 	%f3919, %f3918;
	cvt.f64.f32 	%fd45, %f3919;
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
	ex2.approx.ftz.f32 	%f3920, %f3919;
	cvt.f64.f32 	%fd70, %f3920;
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
	setp.gt.u32 	%p719, %r335, 1077088193;
	selp.f64 	%fd83, 0d3FF0000000000000, %fd82, %p719;
	{
	.reg .b32 %temp; 
	mov.b64 	{%r1174, %temp}, %fd83;
	}
	{
	.reg .b32 %temp; 
	mov.b64 	{%temp, %r1175}, %fd83;
	}
	and.b32  	%r1176, %r334, -2147483648;
	or.b32  	%r1177, %r1175, %r1176;
	mov.b64 	%fd8, {%r1174, %r1177};
$L__BB3_808:
	mov.b64 	%rd96, %fd8;
	bra.uni 	$L__BB3_809;
$L__BB3_743:
	mul.rn.f32 	%f3761, %f379, 0f4038AA3B;
	ex2.approx.ftz.f32 	%f3762, %f3761;
	add.rn.f32 	%f3763, %f3762, 0f3F800000;
	mov.f32 	%f3764, 0f3F800000;
	rcp.approx.ftz.f32 	%f3765, %f3763;
	mov.f32 	%f3766, 0fC0000000;
	fma.rn.f32 	%f3767, %f3765, %f3766, %f3764;
	setp.ge.f32 	%p685, %f379, 0f41102CB4;
	selp.f32 	%f3768, 0f3F800000, %f3767, %p685;
	mov.b32 	%r1147, %f3768;
	mov.b32 	%r1148, %f378;
	and.b32  	%r1149, %r1148, -2147483648;
	or.b32  	%r1150, %r1149, %r1147;
	mov.b32 	%f378, %r1150;
$L__BB3_754:
	mov.b32 	%r1312, %f378;
	@%p657 bra 	$L__BB3_764;
	shr.u32 	%r325, %r1312, 16;
	and.b32  	%r326, %r325, 32768;
	and.b32  	%r327, %r1312, 2147483647;
	setp.gt.u32 	%p698, %r327, 2139095040;
	@%p698 bra 	$L__BB3_763;
	bra.uni 	$L__BB3_756;
$L__BB3_763:
	or.b32  	%r1312, %r326, %r309;
	bra.uni 	$L__BB3_764;
$L__BB3_756:
	setp.eq.s32 	%p699, %r351, 2;
	@%p699 bra 	$L__BB3_762;
	bra.uni 	$L__BB3_757;
$L__BB3_762:
	and.b32  	%r1169, %r325, 1;
	add.s32 	%r1170, %r327, %r1169;
	add.s32 	%r1171, %r1170, 32767;
	shr.u32 	%r1172, %r1171, 16;
	or.b32  	%r1312, %r1172, %r326;
	bra.uni 	$L__BB3_764;
$L__BB3_757:
	setp.gt.u32 	%p700, %r327, 1199566847;
	@%p700 bra 	$L__BB3_761;
	bra.uni 	$L__BB3_758;
$L__BB3_761:
	or.b32  	%r1312, %r326, 31744;
	bra.uni 	$L__BB3_764;
$L__BB3_758:
	setp.lt.u32 	%p701, %r327, 947912704;
	@%p701 bra 	$L__BB3_760;
	bra.uni 	$L__BB3_759;
$L__BB3_760:
	mov.b32 	%f3915, %r327;
	add.rn.f32 	%f3916, %f3915, 0f3F000000;
	mov.b32 	%r1167, %f3916;
	add.s32 	%r1168, %r1167, -1056964608;
	or.b32  	%r1312, %r1168, %r326;
	bra.uni 	$L__BB3_764;
$L__BB3_759:
	shr.u32 	%r1162, %r1312, 13;
	and.b32  	%r1163, %r1162, 1;
	add.s32 	%r1164, %r327, %r1163;
	add.s32 	%r1165, %r1164, -939520001;
	shr.u32 	%r1166, %r1165, 13;
	or.b32  	%r1312, %r1166, %r326;
$L__BB3_764:
	cvt.u64.u32 	%rd96, %r1312;
$L__BB3_809:
	setp.eq.s16 	%p744, %rs1, 1;
	@%p744 bra 	$L__BB3_813;
	setp.eq.s16 	%p745, %rs1, 8;
	@%p745 bra 	$L__BB3_814;
	setp.ne.s16 	%p746, %rs1, 4;
	@%p746 bra 	$L__BB3_815;
	st.u32 	[%rd182], %rd96;
	bra.uni 	$L__BB3_816;
$L__BB3_813:
	st.u8 	[%rd182], %rd96;
	bra.uni 	$L__BB3_816;
$L__BB3_814:
	st.u64 	[%rd182], %rd96;
	bra.uni 	$L__BB3_816;
$L__BB3_815:
	st.u16 	[%rd182], %rd96;
$L__BB3_816:
	ld.param.u64 	%rd167, [kp_finish_param_0+40];
	add.s64 	%rd186, %rd186, %rd68;
	add.s64 	%rd185, %rd185, %rd70;
	add.s64 	%rd184, %rd184, %rd72;
	add.s64 	%rd183, %rd183, %rd72;
	add.s64 	%rd182, %rd182, %rd72;
	setp.lt.s64 	%p747, %rd186, %rd167;
	@%p747 bra 	$L__BB3_694;
$L__BB3_817:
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
